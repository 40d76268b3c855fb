#include "core/features/overview/findings.h"

#include "core/features/memory/allocator_code.h"
#include "core/features/memory/memory_usage.h"
#include "core/features/overview/memory_findings.h"
#include "core/features/source/own_costs.h"
#include "core/features/waits/thread_waits.h"
#include "core/model/cpu_time.h"

#include <algorithm>

namespace ember {
namespace {

constexpr std::uint64_t minSamples = 50;
constexpr double idleShare = 0.5;
constexpr double blockedShare = 0.2;
constexpr double runnableShare = 0.1;
constexpr double starvedShare = 0.4;  // of the time for which threads wanted a CPU
constexpr Nanoseconds shortestStarvation = 50'000'000;
constexpr double hotFunctionShare = 0.2;
constexpr double allocatorShare = 0.1;
constexpr double kernelShare = 0.3;
constexpr double libraryShare = 0.3;
constexpr double busyThreadShare = 0.8;

class Examiner {
public:
    Examiner(const Profile& profile, Progress& progress)
        : m_profile(profile),
          m_progress(progress),
          m_recording(profile.recording()),
          m_costs(profile.costs()),
          m_isTime(profile.event().unit == Unit::Time),
          m_holdsWaits(profile.filter().event == m_recording.offCpuEvent() ||
                       profile.filter().event == m_recording.wallTimeEvent()) {}

    std::vector<Finding> findings() const {
        std::vector<Finding> found;
        const auto add = [&](std::initializer_list<std::optional<Finding>> candidates) {
            for (const auto& finding : candidates) {
                if (finding)
                    found.push_back(*finding);
            }
        };
        const bool hasEnough =
            (m_profile.sampleCount() >= minSamples || m_profile.event().samples.hasDuration) && m_costs.all() > 0;
        if (const std::optional<Finding> finding = hasEnough && !m_holdsWaits ? idle() : std::nullopt)
            return {*finding};  // every other rule would only describe the idle loop
        add({m_holdsWaits ? std::nullopt : starved(), stall()});
        if (!hasEnough)
            return found;
        if (m_holdsWaits)
            add({blocked(), runnable()});
        const std::vector<Finding> ofOwnCode = hotOwnCode();
        found.insert(found.end(), ofOwnCode.begin(), ofOwnCode.end());
        add({hotFunction(), allocator(), kernel(), library()});
        if (!m_holdsWaits)  // a thread that waits is not busy, and the time is not spread over functions
            add({oneBusyThread(), ofOwnCode.empty() ? spread() : std::nullopt});
        return found;
    }

    bool hasCostlyAllocator() const {
        return m_profile.sampleCount() >= minSamples && m_costs.all() > 0 && allocator();
    }

private:
    bool reaches(Weight weight, double share) const { return double(weight) >= share * double(m_costs.all()); }
    std::optional<Finding> ifReaches(double share, const Finding& finding) const {
        return reaches(finding.weight, share) ? std::optional(finding) : std::nullopt;
    }
    // A tracepoint always fires at the same kernel location, which says nothing about the program.
    bool isByDefinition(Weight weight) const { return !m_isTime && weight == m_costs.all(); }

    std::optional<Finding> idle() const {
        Finding finding{FindingKind::Idle};
        for (const CostRow<ThreadId>& row : m_profile.threads())
            finding.weight += isIdleTask(m_recording.threads()[row.id]) ? row.self : 0;
        return m_isTime ? ifReaches(idleShare, finding) : std::nullopt;
    }

    // The own function that leads to most of the self cost of these nodes.
    std::optional<FunctionId> ownCallerOf(const std::function<bool(NodeId)>& counts) const {
        const std::vector<FunctionCost> callers = costByOwnFunction(m_profile, counts);
        return callers.empty() ? std::nullopt : std::optional(callers.front().function);
    }

    std::optional<Finding> starved() const {
        if (m_recording.schedule().isEmpty())
            return std::nullopt;
        Finding finding{FindingKind::Starved};
        for (const ThreadWaits& waits : waitsByThread(m_recording, m_profile.filter())) {
            if (!isIdleTask(m_recording.threads()[waits.thread])) {
                finding.running += waits.in(ThreadState::Running);
                finding.runnable += waits.runnable();
            }
        }
        const bool isStarved = finding.runnable >= shortestStarvation &&
                               double(finding.runnable) >= starvedShare * double(finding.running + finding.runnable);
        return isStarved ? std::optional(finding) : std::nullopt;
    }

    std::optional<Finding> stall() const {
        const AllowedThreads allowed(m_recording, m_profile.filter());
        const TimeSpan range = spanOf(m_recording, m_profile.filter());
        Finding finding{FindingKind::Stall};
        for (const Stall& each : stallsOf(*m_profile.document())) {
            if (finding.stall && each.kind == Stall::Kind::LongSleep)
                break;
            if (each.span.first < range.last && each.span.last > range.first &&
                allowed.at(each.thread, each.span.first) && finding.count++ == 0)
                finding.stall = each;
        }
        if (!finding.stall)
            return std::nullopt;
        finding.function = culpritOf(m_recording, *finding.stall, m_profile.ownership());
        return finding;
    }

    // Each own function that is hot with the library code that it calls: its hot lines, or else the function.
    std::vector<Finding> hotOwnCode() const {
        std::vector<Finding> found;
        for (const auto& [function, weight] : costByOwnFunction(m_profile, [](NodeId) { return true; })) {
            if (m_holdsWaits || !reaches(weight, hotFunctionShare))
                break;
            if (!m_recording.functions()[function].isNamed())
                continue;
            const std::size_t before = found.size();
            const bool includesCalls = m_profile.costOf(function).self < weight - (weight / 10);
            for (const LineCost& line : costByOwnLine(m_profile, function, m_progress)) {
                if (reaches(line.cost.self, hotFunctionShare))
                    found.push_back({.kind = FindingKind::HotLine,
                                     .weight = line.cost.self,
                                     .function = function,
                                     .line = line.line,
                                     .includesCalls = includesCalls});
            }
            if (found.size() == before && !isByDefinition(weight) &&
                !reaches(m_profile.costOf(function).self, hotFunctionShare))
                found.push_back({FindingKind::HotOwnFunction, weight, function});
        }
        std::ranges::stable_sort(found, std::greater(), &Finding::weight);
        return found;
    }

    bool tells(FunctionId function, FrameKind one, FrameKind other) const {
        const std::optional<FrameKind> state = m_recording.threadStateOf(function);
        return state == one || state == other;
    }

    Finding timeIn(FindingKind kind, FrameKind one, FrameKind other) const {
        Finding finding{kind};
        for (const CostRow<FunctionId>& row : m_profile.functions()) {
            if (tells(row.id, one, other)) {
                finding.weight += row.self;
                finding.function = finding.function.value_or(row.id);
            }
        }
        return finding;
    }

    std::optional<Finding> blocked() const {
        Finding finding = timeIn(FindingKind::Blocked, FrameKind::Sleeping, FrameKind::Uninterruptible);
        if (!reaches(finding.weight, blockedShare))
            return std::nullopt;
        finding.caller = ownCallerOf([&](NodeId node) {
            return tells(m_costs.tree().function(node), FrameKind::Sleeping, FrameKind::Uninterruptible);
        });
        return finding;
    }

    std::optional<Finding> runnable() const {
        return ifReaches(runnableShare, timeIn(FindingKind::Runnable, FrameKind::Preempted, FrameKind::Woken));
    }

    std::optional<Finding> hotFunction() const {
        const auto code = std::ranges::find_if(
            m_profile.functions(), [&](const CostRow<FunctionId>& row) { return !m_recording.threadStateOf(row.id); });
        if (code == m_profile.functions().end())
            return std::nullopt;
        const CostRow<FunctionId>& hottest = *code;
        if (m_recording.moduleOf(hottest.id).isInKernel() && isByDefinition(hottest.self))
            return std::nullopt;
        if (!reaches(hottest.self, hotFunctionShare))
            return std::nullopt;
        const auto caller = ownCallerOf([&](NodeId node) { return m_costs.tree().function(node) == hottest.id; });
        return Finding{FindingKind::HotFunction, hottest.self, hottest.id,
                       caller == hottest.id ? std::nullopt : caller};
    }

    std::optional<FunctionId> clientOf(std::span<const FunctionId> allocators) const {
        const std::vector<FunctionCost> callers = neighborsOf(m_recording, m_costs, allocators).callers;
        const auto client = std::ranges::find_if(
            callers, [&](const FunctionCost& caller) { return !isAllocatorCode(m_recording, caller.function); });
        return client == callers.end() ? std::nullopt : std::optional(client->function);
    }

    std::optional<Finding> allocator() const {
        std::vector<FunctionId> allocators;
        CostRow<FunctionId> costliest;
        Weight atMost = 0;
        for (const CostRow<FunctionId>& row : m_profile.functions()) {
            if (isAllocatorCode(m_recording, row.id)) {
                allocators.push_back(row.id);
                atMost += row.total;
                costliest = row.total > costliest.total ? row : costliest;
            }
        }
        if (!reaches(atMost, allocatorShare))  // saves a pass over the tree
            return std::nullopt;
        const Table<NodeId, bool> isInside = nodesInAllocator(m_recording, m_costs.tree());
        Finding finding{.kind = FindingKind::Allocator, .function = costliest.id};
        for (const NodeId node : m_costs.tree().descendants(NodeId::Root))
            finding.weight += isInside[node] ? m_costs.self(node) : 0;
        finding.caller = ownCallerOf([&](NodeId node) { return bool(isInside[node]); });
        if (finding.caller && isAllocatorCode(m_recording, *finding.caller))  // the program has its own
            finding.caller = clientOf(allocators);
        finding.suggestsHeapProfile =
            !m_holdsWaits && !hasMemory(m_recording) && std::ranges::any_of(allocators, [&](FunctionId function) {
                return m_recording.moduleOf(function).isSharedLibrary();
            });
        return ifReaches(allocatorShare, finding);
    }

    std::optional<Finding> kernel() const {
        Finding finding{FindingKind::Kernel};
        for (const CostRow<FunctionId>& row : m_profile.functions())
            finding.weight += m_recording.moduleOf(row.id).isInKernel() ? row.self : 0;
        return isByDefinition(finding.weight) ? std::nullopt : ifReaches(kernelShare, finding);
    }

    std::optional<Finding> library() const {
        Table<ModuleId, Weight> self(m_recording.modules().size());
        for (const CostRow<FunctionId>& row : m_profile.functions())
            self[m_recording.functions()[row.id].module] += row.self;
        Finding finding{FindingKind::Library};
        for (const ModuleId module : self.ids()) {
            if (self[module] > finding.weight && m_recording.modules()[module].isSharedLibrary())
                finding = {.kind = FindingKind::Library, .weight = self[module], .library = module};
        }
        return ifReaches(libraryShare, finding);
    }

    std::optional<Finding> oneBusyThread() const {
        const auto& threads = m_profile.threads();
        if (threads.size() < 2 || m_recording.threads()[threads.front().id].name.empty() ||
            isIdleTask(m_recording.threads()[threads.front().id]))
            return std::nullopt;
        return ifReaches(busyThreadShare, {.kind = FindingKind::OneBusyThread,
                                           .weight = threads.front().self,
                                           .thread = threads.front().id,
                                           .count = threads.size()});
    }

    std::optional<Finding> spread() const {
        const CostRow<FunctionId>& hottest = m_profile.functions().front();
        if (reaches(hottest.self, hotFunctionShare))
            return std::nullopt;
        Finding finding{FindingKind::Spread, hottest.self, hottest.id};
        for (Weight sum = 0; !reaches(sum, 0.5); ++finding.count)
            sum += m_profile.functions()[finding.count].self;
        return finding;
    }

    const Profile& m_profile;
    Progress& m_progress;
    const Recording& m_recording;
    const Costs& m_costs;
    bool m_isTime;
    bool m_holdsWaits;
};

std::optional<Finding> churn(const Profile& profile, Progress& progress) {
    const Table<EventId, Event>& events = profile.recording().events();
    const std::vector<const Event*> clocks = cpuTimeEventsOf(events);
    if (clocks.empty())
        return std::nullopt;
    // Just my code would hide the allocator.
    const Filter filter{EventId(clocks.front() - &*events.begin()),
                        withoutRecordingCost(profile).without<JustMyCode>().steps};
    const Profile cpu(profile.document(), filter, profile.ownership());
    return Examiner(cpu, progress).hasCostlyAllocator() ? churnOf(profile, cpu, progress) : std::nullopt;
}

}  // namespace

std::vector<Finding> findingsOf(const Profile& profile, Progress& progress) {
    if (HeapEvent::of(profile.event()))
        return heapFindingsOf(profile, progress);
    if (!hasMemory(profile.recording()))
        return Examiner(profile, progress).findings();
    const std::vector<Finding> ofHeap = heapFindingsOf(profile, progress);
    const Profile ofProgram(profile.document(), withoutRecordingCost(profile), profile.ownership());
    std::vector<Finding> found = Examiner(ofProgram, progress).findings();
    if (std::ranges::count(ofHeap, FindingKind::HeapChurn, &Finding::kind) > 0)
        std::erase_if(found, [](const Finding& finding) { return finding.kind == FindingKind::Allocator; });
    found.insert(found.end(), ofHeap.begin(), ofHeap.end());
    return found;
}

std::vector<Finding> heapFindingsOf(const Profile& profile, Progress& progress) {
    if (!hasMemory(profile.recording()))
        return {};
    std::vector<Finding> found = growthAndPeakOf(profile, progress);
    if (const std::optional<Finding> finding = churn(profile, progress))
        found.push_back(*finding);
    return found;
}

}  // namespace ember
