#include "core/capture/heap/heap_feed.h"

#include "core/base/file.h"
#include "core/perfdata/framing.h"
#include "core/perfdata/own_records.h"
#include "core/perfdata/side_records.h"
#include "core/perfdata/unwound_chain.h"
#include "core/rings/record_writer.h"
#include "core/rings/ring.h"

#include <QRandomGenerator>

#include <map>

namespace ember {
namespace {

// Those of a heap::Frame, by perf's numbers.
#ifdef __aarch64__
constexpr std::uint64_t frameRegisters = std::uint64_t{0b1101} << 29U;
#else
constexpr std::uint64_t frameRegisters = 0b111U << 6U;
#endif

struct ReceivedGreeting {
    heap::Greeting greeting;
    Pid pid = 0;  // in our namespace
    Descriptor file;
};

std::optional<ReceivedGreeting> receiveGreeting(int socket) {
    ReceivedGreeting received;
    iovec content{&received.greeting, sizeof received.greeting};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(ucred)) + CMSG_LEN(sizeof(int))> control{};
    msghdr message{nullptr, 0, &content, 1, control.data(), control.size(), 0};
    if (recvmsg(socket, &message, MSG_DONTWAIT | MSG_CMSG_CLOEXEC) < 0)
        return std::nullopt;
    for (cmsghdr* part = CMSG_FIRSTHDR(&message); part; part = CMSG_NXTHDR(&message, part)) {
        int first = -1;
        std::memcpy(&first, CMSG_DATA(part), sizeof first);
        if (part->cmsg_type == SCM_CREDENTIALS)
            received.pid = first;
        else if (part->cmsg_type == SCM_RIGHTS)
            received.file = Descriptor(first);
    }
    return received;
}

}  // namespace

HeapFeed::HeapFeed(std::uint64_t interval, clockid_t clock)
    : m_invitation{QRandomGenerator::system()->generate64(), QRandomGenerator::system()->generate64(), interval,
                   std::uint64_t(clock)},
      m_socket(socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0)),
      m_start(nowOn(clock)) {
    constexpr int on = 1;
    const sockaddr_un address = m_invitation.address();
    if (setsockopt(m_socket.descriptor(), SOL_SOCKET, SO_PASSCRED, &on, sizeof on) != 0 ||
        bind(m_socket.descriptor(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
        throw Error(Tr::tr("Cannot open a socket for the program’s allocations: %1").arg(describeErrno(errno)));
}

QString HeapFeed::variable() const {
    const auto [name, secret, interval, clock] = m_invitation;
    return QString::fromLatin1(heap::invitationVariable) +
           QString("=%1,%2,%3,%4").arg(name).arg(secret).arg(interval).arg(clock);
}

// It describes the samples that the unwinder writes in place of the runs.
ListedEvent HeapFeed::listed() const {
    perf_event_attr attr = dummyEvent(clockid_t(m_invitation.clock));
    attr.sample_type = PERF_SAMPLE_IDENTIFIER | PERF_SAMPLE_IP | PERF_SAMPLE_TID | PERF_SAMPLE_TIME |
                       PERF_SAMPLE_PERIOD | PERF_SAMPLE_CALLCHAIN;
    attr.sample_period = 1;
    attr.sample_regs_user = frameRegisters;
    attr.sample_stack_user = heap::maxCopy;
    attr.sample_max_stack = unwoundChainMark;
    return {{.name = std::string(heapOwnerEvent), .attr = attr}, {HeapRun::eventId}};
}

std::chrono::microseconds HeapFeed::longestPause() const {
    return std::chrono::milliseconds(m_isBusy ? 2 : 10);
}

void HeapFeed::observeTask(Bytes bytes, Nanoseconds time) {
    const Record record = takeRecord(bytes, std::endian::native).value();
    if (record.type == RecordType::Comm) {
        if (const CommRecord comm = CommRecord::read(record, std::endian::native); comm.isExec) {
            endProgram(comm.pid, time);
            m_programs[comm.pid] = {.pid = comm.pid, .mustGreet = true};
        }
        return;
    }
    const ForkRecord task = ForkRecord::read(record, std::endian::native);
    const auto known = m_programs.find(task.pid);
    if (record.type == RecordType::Fork && task.pid == task.tid) {
        m_programs[task.pid] = {task.pid};
    } else if (known != m_programs.end()) {
        known->second.threads += record.type == RecordType::Fork ? 1 : -1;
        if (known->second.threads == 0)
            endProgram(task.pid, time);
    }
}

void HeapFeed::endProgram(Pid pid, Nanoseconds time) {
    if (const auto known = m_programs.find(pid); known != m_programs.end()) {
        m_ended.emplace_back(known->second).endTime = time;
        m_programs.erase(known);
    }
}

// A program has greeted by the time that the kernel tells of its end, so the ends are matched after the greetings.
void HeapFeed::receiveGreetings() {
    while (const std::optional<ReceivedGreeting> received = receiveGreeting(m_socket.descriptor())) {
        if (received->greeting.secret != m_invitation.secret)
            continue;
        if (auto channel = HeapChannel::map(received->file, received->greeting, m_invitation.ringSize())) {
            m_senders.push_back({channel, m_senderCount, received->pid});
            m_unfollowed += received->greeting.hasOwnMalloc == 0 ? 0 : 1;
            const std::scoped_lock lock(m_mutex);
            m_handedOver[m_senderCount++] = std::move(channel);
        }
    }
    for (const Program& program : std::exchange(m_ended, {})) {
        const auto sender = std::ranges::find_if(m_senders, [&](const Sender& one) {
            return one.pid == program.pid && !one.endTime && one.channel->greeting().time <= program.endTime;
        });
        if (sender != m_senders.end())
            endSender(*sender, program.endTime);
        else if (program.mustGreet)
            ++m_unfollowed;
    }
}

void HeapFeed::endSender(Sender& sender, Nanoseconds time) const {
    sender.endTime = time;
    sender.sendsUntil = std::clamp(sender.channel->shared().reserved.load(), sender.position,
                                   sender.position + m_invitation.ringSize());
}

std::string HeapFeed::take(Nanoseconds until, bool isPaused) {
    receiveGreetings();
    return takeRuns(until, isPaused);
}

std::string HeapFeed::finish(bool isPaused) {
    const Nanoseconds now = nowOn(clockid_t(m_invitation.clock));
    while (!m_programs.empty())
        endProgram(m_programs.begin()->first, now);
    receiveGreetings();
    for (Sender& sender : m_senders) {
        sender.channel->shared().isClosed = true;
        if (!sender.endTime)
            endSender(sender, now);
    }
    return takeRuns(now, isPaused);
}

// Processes take turns by time, so that the peak of their sum is right. A turn has a least length, which saves runs.
std::string HeapFeed::takeRuns(Nanoseconds until, bool isPaused) {
    constexpr Nanoseconds shortestTurn = 100'000;
    std::multimap<Nanoseconds, Sender*> due;
    const auto offer = [&](Sender& sender) {
        if (const std::optional<Nanoseconds> time = nextTimeOf(sender, until); time && *time <= until)
            due.emplace(*time, &sender);
    };
    std::ranges::for_each(m_senders, offer);
    std::string records;
    std::uint64_t bytes = 0;
    while (!due.empty()) {
        const auto [time, sender] = *due.begin();
        due.erase(due.begin());
        HeapRun run = takeRun(*sender, time, due.empty() ? until : std::min(until, due.begin()->first + shortestTurn));
        run.isPaused = isPaused;
        bytes += run.end - run.start;
        RecordWriter(records, RecordType::Sample, PERF_RECORD_MISC_USER).add(run);
        offer(*sender);
    }
    std::erase_if(m_senders, std::mem_fn(&Sender::isDone));
    m_isBusy = bytes > m_invitation.ringSize() / 128;
    return records;
}

// A thread that was killed may have left a message unsent, and the later ones lie behind it.
std::optional<Nanoseconds> HeapFeed::nextTimeOf(Sender& sender, Nanoseconds until) const {
    constexpr Nanoseconds second = 1'000'000'000;
    for (HeapMessage message; sender.position < sender.sendsUntil; sender.position += 8) {
        if (sender.channel->read(sender.position, message)) {
            const Nanoseconds time =
                message.head.kind == heap::MessageKind::Padding ? sender.lastTime : message.body.time;
            const bool isOnOurClock = time >= m_start && time < until + second;  // a namespace can shift it
            return std::min(isOnOurClock ? time : until, sender.endTime.value_or(latestTime));
        }
        if (!sender.endTime)
            return std::nullopt;
    }
    return sender.isDone ? std::nullopt : sender.endTime;
}

// A short run lets the unwinder release a part of the ring while the rest waits.
HeapRun HeapFeed::takeRun(Sender& sender, Nanoseconds time, Nanoseconds last) const {
    HeapRun run{.pid = sender.pid, .tid = sender.pid, .time = time, .channel = sender.number, .start = sender.position};
    const std::uint64_t limit = std::min(sender.sendsUntil, run.start + (m_invitation.ringSize() / 16));
    run.isLast = sender.isDone = sender.position >= sender.sendsUntil;
    for (HeapMessage message; sender.position < limit && sender.channel->read(sender.position, message);) {
        if (sender.position > run.start && (!message.rest.empty() || message.body.time > last))
            break;
        if (const auto stack = message.stack(); stack && sender.channel->greeting().pid == sender.pid)
            run.tid = stack->head.tid;  // in another namespace it would mean nothing here
        sender.position += message.size();
        if (message.head.kind == heap::MessageKind::Padding)  // it has no time from which others could count
            break;
    }
    sender.lastTime = time;
    run.end = sender.position;
    return run;
}

std::shared_ptr<HeapChannel> HeapFeed::takeChannel(std::uint64_t number) {
    const std::scoped_lock lock(m_mutex);
    std::shared_ptr<HeapChannel> channel = std::move(m_handedOver.at(number));
    m_handedOver.erase(number);
    return channel;
}

}  // namespace ember
