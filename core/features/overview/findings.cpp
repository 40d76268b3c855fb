#include "core/features/overview/findings.h"

#include "core/query/filter/ownership.h"
#include "core/query/neighbors.h"
#include "core/runtimes/runtime.h"

#include <algorithm>

namespace ember {
namespace {

constexpr std::uint64_t minSamples = 50;
constexpr double idleShare = 0.5;
constexpr double blockedShare = 0.2;
constexpr double runnableShare = 0.1;
constexpr double hotFunctionShare = 0.2;
constexpr double allocatorShare = 0.1;
constexpr double kernelShare = 0.3;
constexpr double libraryShare = 0.3;
constexpr double busyThreadShare = 0.8;

class Examiner {
public:
    explicit Examiner(const Profile& profile)
        : m_profile(profile),
          m_recording(profile.recording()),
          m_costs(profile.costs()),
          m_isTime(profile.event().unit == Unit::Time),
          m_holdsWaits(profile.filter().event == m_recording.offCpuEvent() ||
                       profile.filter().event == m_recording.wallTimeEvent()) {}

    std::vector<Finding> findings() const {
        if (m_holdsWaits)  // a thread that waits is not busy, and the time is not spread over functions
            return those({blocked(), runnable(), hotFunction(), allocator(), kernel(), library()});
        if (const std::optional<Finding> finding = idle())
            return {*finding};  // every other rule would only describe the idle loop
        return those({hotFunction(), allocator(), kernel(), library(), oneBusyThread(), spread()});
    }

private:
    static std::vector<Finding> those(std::initializer_list<std::optional<Finding>> candidates) {
        std::vector<Finding> found;
        for (const auto& finding : candidates) {
            if (finding)
                found.push_back(*finding);
        }
        return found;
    }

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
        Table<FunctionId, bool> isOwn;
        for (const FunctionId function : m_recording.functions().ids())
            isOwn.add(isOwnCode(m_recording, function, m_profile.ownership()));
        const CallTree& tree = m_costs.tree();
        Table<NodeId, std::optional<FunctionId>> nearestOwn(tree.size());
        Table<FunctionId, Weight> waited(isOwn.size());
        for (const NodeId node : tree.descendants(NodeId::Root)) {
            const FunctionId function = tree.function(node);
            if (m_recording.threadStateOf(function) == FrameKind::EstimatedStack)  // never from an estimated stack
                continue;
            const std::optional<FunctionId> own = nearestOwn[node] =
                isOwn[function] ? function : nearestOwn[tree.parent(node)];
            if (own && tells(function, FrameKind::Sleeping, FrameKind::Uninterruptible))
                waited[*own] += m_costs.self(node);
        }
        if (const auto longest = std::ranges::max_element(waited); *longest > 0)
            finding.caller = FunctionId(longest - waited.begin());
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
        return ifReaches(hotFunctionShare, {FindingKind::HotFunction, hottest.self, hottest.id});
    }

    std::optional<Finding> allocator() const {
        std::vector<FunctionId> allocators;
        CostRow<FunctionId> costliest;
        Weight atMost = 0;
        for (const CostRow<FunctionId>& row : m_profile.functions()) {
            if (isAllocator(m_recording.functions()[row.id].name)) {
                allocators.push_back(row.id);
                atMost += row.total;
                costliest = row.total > costliest.total ? row : costliest;
            }
        }
        if (!reaches(atMost, allocatorShare))  // saves a pass over the tree
            return std::nullopt;
        const Neighbors neighbors = neighborsOf(m_recording, m_costs, allocators);
        Finding finding{FindingKind::Allocator, neighbors.total, costliest.id};
        const auto client = std::ranges::find_if(neighbors.callers, [&](const FunctionCost& caller) {
            return !isAllocator(m_recording.functions()[caller.function].name);
        });
        if (client != neighbors.callers.end())
            finding.caller = client->function;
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
    const Recording& m_recording;
    const Costs& m_costs;
    bool m_isTime;
    bool m_holdsWaits;
};

}  // namespace

std::vector<Finding> findingsOf(const Profile& profile) {
    if ((profile.sampleCount() < minSamples && !profile.event().samples.hasDuration) || profile.costs().all() == 0)
        return {};
    return Examiner(profile).findings();
}

}  // namespace ember
