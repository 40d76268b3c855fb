#include "core/rings/event_set.h"

#include "core/rings/proc_records.h"

#include <fcntl.h>
#include <mntent.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>

#include <algorithm>
#include <cerrno>
#include <set>

namespace ember {
namespace {

constexpr std::uint64_t firstListedId = std::uint64_t{1} << 62U;  // beyond those that the kernel gives

bool copiesStack(const perf_event_attr& attr) {
    return (attr.sample_type & PERF_SAMPLE_STACK_USER) != 0;
}

// Its samples list the counters of its group by their ids, so those stay as the kernel has them.
bool readsCounters(const perf_event_attr& attr) {
    return (attr.sample_type & PERF_SAMPLE_READ) != 0;
}

bool allows(const std::vector<int>& cpus, int cpu) {
    return cpus.empty() || std::ranges::binary_search(cpus, cpu);
}

// Gives up the newest feature that the attr still has. False if there is none left that an older kernel or a
// simpler PMU could have refused.
bool simplify(RingEvent& event) {
    perf_event_attr& attr = event.attr;
    if (event.takesLessPrecision && attr.precise_ip > 0)
        attr.precise_ip = attr.precise_ip - 1U;
    else if (attr.inherit && readsCounters(attr))  // Linux 6.12
        attr.inherit = false;
    else if (attr.read_format == PERF_FORMAT_LOST)  // 6.0
        attr.read_format = 0;
    else if (attr.build_id)  // 5.12
        attr.build_id = false;
    else if (attr.ksymbol)  // 5.1
        attr.ksymbol = false;
    else if (attr.exclude_guest)
        attr.exclude_guest = false;
    else
        return false;
    return true;
}

bool raiseFileLimit() {
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    return std::exchange(limit.rlim_cur, limit.rlim_max) < limit.rlim_max && setrlimit(RLIMIT_NOFILE, &limit) == 0;
}

// A version 1 hierarchy with the perf_event controller, or else the unified one.
std::string cgroupRoot() {
    const std::unique_ptr<FILE, int (*)(FILE*)> mounts(setmntent("/proc/mounts", "r"), endmntent);
    std::array<char, 4096> room{};
    std::string root;
    for (mntent mount{}; mounts && getmntent_r(mounts.get(), &mount, room.data(), room.size());) {
        const std::string_view type = mount.mnt_type;
        if (type == "cgroup" && hasmntopt(&mount, "perf_event"))
            return mount.mnt_dir;
        if (type == "cgroup2" && root.empty())
            root = mount.mnt_dir;
    }
    return root;
}

}  // namespace

bool isRecordedByHit(const perf_event_attr& attr) {
    const bool isCounter = attr.type == PERF_TYPE_SOFTWARE
                               ? attr.config <= PERF_COUNT_SW_TASK_CLOCK
                               : attr.type != PERF_TYPE_TRACEPOINT && attr.type != PERF_TYPE_BREAKPOINT;
    return !attr.freq && !isCounter;
}

EventSet::EventSet(KernelAccess& kernel, const RingRequest& request, const RingSet& rings)
    : m_kernel(kernel), m_request(request), m_rings(rings) {
    plan();
    openCgroup();
    openOn(-1);
    if (const int program = request.target.heldProgram; program != 0 && openOn(program))
        m_threads[program] = {program};
    attach();
    if (!request.target.coversCpus() && m_lifeSigns.empty())
        throw KernelError(KernelError::Step::OpenEvent, ESRCH);
}

void EventSet::add(RingEvent event, Role role, bool isOnCpus) {
    const bool isLaunch = m_request.target.heldProgram != 0;
    perf_event_attr& attr = event.attr;
    attr.size = sizeof attr;
    attr.sample_type |= RecordTrailer::fields | PERF_SAMPLE_IP;
    attr.sample_id_all = attr.use_clockid = true;
    attr.clockid = m_request.clock;
    attr.inherit = !isOnCpus && m_request.followsChildren;
    attr.disabled = !event.joinsPrevious && (role != Role::SideBand || isLaunch);
    attr.enable_on_exec = attr.disabled && !isOnCpus && isLaunch && (role >= Role::SideBand || !m_request.startsPaused);
    if (attr.read_format == 0 && role == Role::Sampled)
        attr.read_format = PERF_FORMAT_LOST;
    m_planned.push_back(
        {std::move(event), role, isOnCpus, firstListedId + (role >= Role::SideBand ? 0 : m_planned.size())});
}

// A tracepoint can fire a million times a second, so its own stack copy is small. Its twin, on the same tracepoint,
// has the large copy for as long as its ring has room.
void EventSet::plan() {
    const RingTarget& target = m_request.target;
    std::vector<RingEvent> twins;
    const bool hasGroups = std::ranges::any_of(m_request.events, &RingEvent::joinsPrevious);
    for (RingEvent event : m_request.events) {
        perf_event_attr& attr = event.attr;
        attr.sample_stack_user = std::uint32_t(std::min<std::size_t>(
            attr.sample_stack_user, m_request.adaptsStackCopies ? m_rings.sampleBytes() / 8 : SIZE_MAX));
        if (m_request.adaptsStackCopies && copiesStack(attr) && isRecordedByHit(attr)) {
            // A breakpoint's twin would take another of the CPU's few debug registers.
            const bool hasTwin = m_rings.hasTwins() && attr.type != PERF_TYPE_BREAKPOINT;
            if (hasTwin)
                twins.push_back(event);
            attr.sample_stack_user = std::min(attr.sample_stack_user, leanStackCopy * (hasTwin ? 1 : 4));
        }
        const bool isCpuClock = attr.type == PERF_TYPE_SOFTWARE && attr.config == PERF_COUNT_SW_CPU_CLOCK;
        const bool ticksOnCpus = isCpuClock && m_request.ticksOnCpus && !hasGroups && !target.coversCpus();
        attr.exclude_idle = attr.exclude_idle || ticksOnCpus;
        add(event, Role::Sampled, ticksOnCpus || target.coversCpus());
    }
    for (RingEvent& twin : twins) {
        twin.attr.sample_type &= PERF_SAMPLE_PERIOD | PERF_SAMPLE_REGS_USER | PERF_SAMPLE_STACK_USER;
        twin.attr.read_format = 0;
        twin.joinsPrevious = false;
        add(twin, Role::Twin, target.coversCpus());
    }
    RingEvent sideBand{.attr = dummyEvent(m_request.clock)};
    RingEvent switches = sideBand;
    perf_event_attr& wanted = sideBand.attr;
    wanted.mmap = wanted.mmap2 = wanted.build_id = wanted.comm = wanted.comm_exec = wanted.task = wanted.ksymbol = true;
    wanted.mmap_data = recordsDataMappings();
    wanted.read_format = m_request.ticksOnCpus ? PERF_FORMAT_TOTAL_TIME_RUNNING : 0;
    add(sideBand, Role::SideBand, target.coversCpus());
    switches.attr.context_switch = true;
    if (m_request.recordsSwitches)
        add(switches, Role::Switches, target.coversCpus());
}

void EventSet::openCgroup() {
    const std::string& name = m_request.target.cgroup;
    if (name.empty())
        return;
    const std::string root = cgroupRoot();
    m_cgroup = root.empty() ? Descriptor() : m_kernel.openFile(root + '/' + name);
    if (!m_cgroup.isOpen())
        throw KernelError(KernelError::Step::FindCgroup, ENOENT, name);
}

// A thread that starts before its creator has events inherits none, so the threads are listed again until no new one
// appears. In a process that never stops starting them, the later ones are those of creators that have events.
void EventSet::attach() {
    constexpr int maxPasses = 8;
    std::set<int> tried;
    const auto tryOnce = [&](int process, int thread, bool isLate) {
        if (!tried.insert(thread).second || !openOn(thread))
            return;
        m_threads[process].push_back(thread);
        if (isLate)
            m_lateThreads.push_back(thread);
    };
    for (const int thread : m_request.target.threads)
        tryOnce(processOfThread(m_kernel, thread), thread, false);
    for (int pass = 0; pass < maxPasses; ++pass) {
        const std::size_t triedBefore = tried.size();
        for (const int id : m_request.target.processes) {
            const int process = processOfThread(m_kernel, id);
            for (const int thread : listThreads(process))
                tryOnce(process, thread, pass > 0);
        }
        if (tried.size() == triedBefore)
            break;
    }
}

bool EventSet::openOn(int thread) {
    for (const int cpu : m_rings.cpus()) {
        int leader = -1;
        for (std::uint32_t index = 0; index < m_planned.size(); ++index) {
            Planned& planned = m_planned[index];
            if (planned.isOnCpus != (thread < 0) || !isWantedOn(planned, cpu))
                continue;
            const int cgroup = planned.role == Role::SideBand ? -1 : m_cgroup.descriptor();
            Descriptor event = open(planned, {thread, cpu, cgroup, planned.event.joinsPrevious ? leader : -1});
            if (!event.isOpen())
                return false;
            leader = planned.event.joinsPrevious ? leader : event.descriptor();
            if (planned.role == Role::SideBand && thread >= 0 && cpu == m_rings.cpus().front())
                m_lifeSigns.push_back(event.descriptor());
            adopt(std::move(event), index, cpu);
        }
    }
    return true;
}

// A process can map its code on one CPU or in one cgroup, and run it in another.
bool EventSet::isWantedOn(const Planned& planned, int cpu) const {
    return planned.role == Role::SideBand || (allows(planned.event.cpus, cpu) && allows(m_request.target.cpus, cpu));
}

Descriptor EventSet::open(Planned& planned, EventPlace place) {
    for (;;) {
        perf_event_attr attr = planned.event.attr;
        if (isOfAnyTask(planned))
            attr.exclude_user = attr.exclude_kernel = false;
        Descriptor event = m_kernel.openEvent(attr, place);
        const int error = event.isOpen() ? 0 : errno;
        if (error == 0 || error == ESRCH)
            return event;
        const bool mayBeTooNew = error == EINVAL || error == EOPNOTSUPP;
        const bool wasInherited = planned.event.attr.inherit;
        const bool mayRetry = error == EMFILE ? raiseFileLimit() : mayBeTooNew && simplify(planned.event);
        if (!mayRetry)
            throw KernelError(KernelError::Step::OpenEvent, error, planned.event.name);
        for (Planned& other : m_planned) {  // the members of a group must agree
            if (wasInherited && !planned.event.attr.inherit && other.role == Role::Sampled)
                other.event.attr.inherit = false;
        }
    }
}

void EventSet::adopt(Descriptor descriptor, std::uint32_t event, int cpu) {
    constexpr std::array ringOfRole{RingKind::Samples, RingKind::Twins, RingKind::SideBand, RingKind::Samples};
    const Planned& planned = m_planned[event];
    const int ring = m_rings.ringOf(ringOfRole.at(std::size_t(planned.role)), cpu).descriptor();
    const std::string& filter = planned.event.filter;
    std::uint64_t id = 0;
    if (ioctl(descriptor.descriptor(), PERF_EVENT_IOC_SET_OUTPUT, ring) != 0 ||
        ioctl(descriptor.descriptor(), PERF_EVENT_IOC_ID, &id) != 0 ||
        (!filter.empty() && ioctl(descriptor.descriptor(), PERF_EVENT_IOC_SET_FILTER, filter.c_str()) != 0))
        throw KernelError(KernelError::Step::OpenEvent, errno, planned.event.name);
    const perf_event_attr& attr = planned.event.attr;
    m_sources[id] = {event, readsCounters(attr) ? id : planned.listedId, isOfAnyTask(planned), attr.exclude_user != 0,
                     attr.exclude_kernel != 0};
    m_opened.push_back({std::move(descriptor), event, cpu, id});
}

// Readers expect the first event to be the one that records the side band.
std::vector<ListedEvent> EventSet::listed() const {
    std::vector<ListedEvent> events;
    for (const Planned& planned : m_planned) {
        if (planned.role <= Role::Twin)
            events.push_back({planned.event, {planned.listedId}, planned.role == Role::Twin});
    }
    for (const Opened& opened : m_opened) {
        if (readsCounters(m_planned[opened.event].event.attr))
            events[opened.event].ids.push_back(opened.id);
    }
    perf_event_attr& first = events.front().event.attr;
    first.mmap = first.mmap2 = first.comm = first.comm_exec = first.task = true;
    first.mmap_data = recordsDataMappings();
    first.context_switch = m_request.recordsSwitches;
    for (ListedEvent& listed : events)  // unknown to older readers, and no record depends on it
        listed.event.attr.read_format &= ~std::uint64_t{PERF_FORMAT_LOST};
    return events;
}

const EventSet::Source* EventSet::sourceOf(std::uint64_t id) const {
    const auto found = m_sources.find(id);
    return found == m_sources.end() ? nullptr : &found->second;
}

void EventSet::start() {
    for (const Opened& opened : m_opened) {
        const Planned& planned = m_planned[opened.event];
        const bool waits = planned.event.attr.enable_on_exec || (planned.role <= Role::Twin && m_request.startsPaused);
        if (planned.event.attr.disabled && !waits)
            ioctl(opened.descriptor.descriptor(), PERF_EVENT_IOC_ENABLE, 0);
    }
}

// Threads that block before a pause and wake after it keep their state, since switches are recorded throughout.
void EventSet::setPaused(bool isPaused) {
    control(isPaused ? PERF_EVENT_IOC_DISABLE : PERF_EVENT_IOC_ENABLE, {Role::Sampled, Role::Twin});
    m_isPaused = isPaused;
    m_areTwinsResting = false;
}

void EventSet::setTwinsResting(bool areResting) {
    if (!m_isPaused && std::exchange(m_areTwinsResting, areResting) != areResting)
        control(areResting ? PERF_EVENT_IOC_DISABLE : PERF_EVENT_IOC_ENABLE, {Role::Twin});
}

void EventSet::stop() {
    control(PERF_EVENT_IOC_DISABLE, {Role::Sampled, Role::Twin, Role::Switches});
}

void EventSet::control(unsigned long request, std::initializer_list<Role> roles) const {
    for (const Opened& opened : m_opened) {
        const Planned& planned = m_planned[opened.event];
        if (!planned.event.joinsPrevious && std::ranges::count(roles, planned.role) > 0)
            ioctl(opened.descriptor.descriptor(), request, 0);
    }
}

// Inherited events signal as their parents do.
void EventSet::signalSamples(int cpu, int signal) const {
    const f_owner_ex owner{F_OWNER_TID, gettid()};
    for (const Opened& opened : m_opened) {
        const Planned& planned = m_planned[opened.event];
        if (opened.cpu != cpu || planned.role != Role::Sampled || !maySignal(planned))
            continue;
        const int event = opened.descriptor.descriptor();
        if (signal != 0) {
            fcntl(event, F_SETOWN_EX, &owner);
            fcntl(event, F_SETSIG, signal);
        }
        fcntl(event, F_SETFL, signal != 0 ? O_ASYNC : 0);
    }
}

bool EventSet::signalsAllSamples() const {
    return std::ranges::all_of(
        m_planned, [](const Planned& planned) { return planned.role != Role::Sampled || maySignal(planned); });
}

bool EventSet::takesProgram(bool haveBeenInherited) const {
    return std::ranges::all_of(m_planned, [&](const Planned& planned) {
        const perf_event_attr& attr = planned.event.attr;
        const bool isAtAPace = attr.type != PERF_TYPE_TRACEPOINT && !isRecordedByHit(attr);
        return planned.role != Role::Sampled || (isAtAPace && !(attr.inherit && haveBeenInherited));
    });
}

void EventSet::attachProgram(const Descriptor& program) const {
    for (const Opened& opened : m_opened) {
        const Planned& planned = m_planned[opened.event];
        if (planned.role == Role::Sampled &&
            ioctl(opened.descriptor.descriptor(), PERF_EVENT_IOC_SET_BPF, program.descriptor()) != 0)
            throw KernelError(KernelError::Step::OpenEvent, errno, planned.event.name);
    }
}

// The signalled thread would hit such an event itself, without end.
bool EventSet::maySignal(const Planned& planned) {
    return !planned.isOnCpus || !isRecordedByHit(planned.event.attr);
}

bool EventSet::hasTargetEnded() {
    const auto hasHungUp = [](int descriptor) {
        pollfd sign{descriptor, 0, 0};
        return poll(&sign, 1, 0) == 1;
    };
    while (!m_lifeSigns.empty() && hasHungUp(m_lifeSigns.back()))
        m_lifeSigns.pop_back();
    return m_lifeSigns.empty() && !m_request.target.coversCpus();
}

std::uint64_t EventSet::Opened::valueAfterCount() const {
    std::array<std::uint64_t, 2> values{};
    return read(descriptor.descriptor(), values.data(), sizeof values) > 0 ? values[1] : 0;
}

bool EventSet::recordsDataMappings() const {
    return std::ranges::any_of(m_request.events,
                               [](const RingEvent& event) { return (event.attr.sample_type & PERF_SAMPLE_ADDR) != 0; });
}

bool EventSet::countsLosses() const {
    return std::ranges::all_of(m_planned, [](const Planned& planned) {
        return planned.role != Role::Sampled || planned.event.attr.read_format == PERF_FORMAT_LOST;
    });
}

std::map<std::uint64_t, EventSet::Loss> EventSet::losses() const {
    std::map<std::uint64_t, Loss> losses;
    for (const Opened& opened : m_opened) {
        const Planned& planned = m_planned[opened.event];
        const perf_event_attr& attr = planned.event.attr;
        if (planned.role != Role::Sampled)
            continue;
        Loss& loss = losses[planned.listedId];
        loss.count += opened.valueAfterCount();
        if (isOfAnyTask(planned))
            loss.tickPeriod = attr.freq ? 1'000'000'000 / attr.sample_freq : attr.sample_period;
    }
    return losses;
}

std::uint64_t EventSet::runningTime() const {
    std::uint64_t time = 0;
    for (const Opened& opened : m_opened) {
        const bool isTimed = m_planned[opened.event].event.attr.read_format == PERF_FORMAT_TOTAL_TIME_RUNNING;
        if (isTimed && allows(m_request.target.cpus, opened.cpu))
            time += opened.valueAfterCount();
    }
    return time;
}

}  // namespace ember
