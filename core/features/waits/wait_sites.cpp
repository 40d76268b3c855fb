#include "core/features/waits/wait_sites.h"

#include "core/query/filter/interpreter_frames.h"
#include "core/runtimes/python.h"
#include "core/table/mapped.h"

#include <map>

namespace ember {
namespace {

using namespace std::string_view_literals;
using Kind = WaitSite::Kind;

bool isScheduler(std::string_view name) {
    constexpr std::array parts{"schedule"sv, "cond_resched"sv, "perf_trace_"sv, "__traceiter_"sv, "task_switch"sv};
    return std::ranges::any_of(parts, [&](std::string_view part) { return name.find(part) != std::string_view::npos; });
}

class SiteFinder {
public:
    SiteFinder(const Recording& recording, const Filter& filter, const Ownership& ownership)
        : m_recording(recording), m_showsInlined(!filter.find<HideInlined>()) {
        for (const FunctionId function : recording.functions().ids())
            m_fitness.add(fitnessOf(function, ownership));
        for (const FilterStep& step : filter.steps) {
            const auto* merge = std::get_if<MergeFunction>(&step);
            for (const FunctionId function :
                 merge ? functionsNamed(recording, merge->function) : std::vector<FunctionId>())
                m_fitness[function] = Fitness::None;
        }
    }

    struct Found {
        std::optional<Frame> frame;
        std::optional<FunctionId> callee;
    };

    Found in(StackId stack) const {
        Found found;
        Fitness best = Fitness::None;
        std::optional<FunctionId> callee;
        for (; stack != StackId::Empty && best != Fitness::Own; stack = m_recording.stacks()[stack].parent) {
            const LocationId location = m_recording.stacks()[stack].key;
            const std::span<const FunctionId> chain = m_recording.chains()[location];
            for (auto depth = std::uint32_t(m_showsInlined ? chain.size() : 1); depth-- > 0;) {
                if (m_fitness[chain[depth]] > best) {
                    best = m_fitness[chain[depth]];
                    found = {Frame{location, depth}, callee};
                }
            }
            if (tellsMore(chain.front(), callee))
                callee = chain.front();
        }
        return found;
    }

    bool isInKernel(FunctionId function) const { return m_recording.moduleOf(function).isInKernel(); }

private:
    enum class Fitness : std::uint8_t { None, Scheduler, Kernel, Interpreter, Library, Script, Own };

    Fitness fitnessOf(FunctionId function, const Ownership& ownership) const {
        if (m_recording.moduleOf(function).isUnknown() || isGilWait(function))
            return Fitness::None;
        if (isInKernel(function))
            return isScheduler(m_recording.functions()[function].name) ? Fitness::Scheduler : Fitness::Kernel;
        if (isOwnCode(m_recording, function, ownership))
            return Fitness::Own;
        if (m_recording.functions()[function].language == SourceLanguage::Python)
            return Fitness::Script;
        return isInterpreterOf(m_recording, m_recording.moduleOf(function)) ? Fitness::Interpreter : Fitness::Library;
    }

    bool isGilWait(FunctionId function) const { return m_recording.functions()[function].name == gilWaitFrame; }

    bool tellsMore(FunctionId caller, std::optional<FunctionId> callee) const {
        return m_fitness[caller] != Fitness::Interpreter && (!callee || !isSystemCall(*callee) || !isInKernel(caller));
    }

    // `__x64_sys_read` says more than the entry code that all calls share.
    bool isSystemCall(FunctionId function) const {
        const std::string& name = m_recording.functions()[function].name;
        return isInKernel(function) && name.starts_with("__") && name.find("_sys_") != std::string::npos;
    }

    const Recording& m_recording;
    bool m_showsInlined;
    Table<FunctionId, Fitness> m_fitness;
};

void addTo(WaitSite& sum, const WaitSite& part) {
    sum.total += part.total;
    sum.uninterruptible += part.uninterruptible;
    sum.count += part.count;
    if (part.longest > sum.longest)
        std::tie(sum.longest, sum.longestThread, sum.longestStart) =
            std::tie(part.longest, part.longestThread, part.longestStart);
}

// The stacks still end in their state frames, so each is of one kind.
std::map<StackId, WaitSite> sumsByStack(const Selection& selection) {
    const SampleTable& samples = *selection.samples;
    std::map<StackId, WaitSite> sums;
    for (const std::uint32_t row : selection.rows) {
        WaitSite wait{.total = samples.weight[row]};
        if (samples.hasDuration) {
            wait.count = 1;
            wait.longest = wait.total;
            wait.longestThread = samples.thread[row];
            wait.longestStart = samples.time[row];
        }
        addTo(sums[samples.stack[row]], wait);
    }
    return sums;
}

void readState(const Recording& recording, StackId stack, WaitSite& site) {
    for (const StackId real = recording.withoutState(stack); stack != real; stack = recording.stacks()[stack].parent) {
        const std::optional<FrameKind> state =
            recording.threadStateOf(recording.chains()[recording.stacks()[stack].key][0]);
        if (state == FrameKind::EstimatedStack)
            site.isEstimated = true;
        else if (state == FrameKind::Preempted)
            site.kind = Kind::Preempted;
        else if (state == FrameKind::Woken)
            site.kind = Kind::Woken;
        else if (state == FrameKind::Uninterruptible)
            site.uninterruptible = site.total;
    }
}

using Sites = std::map<std::tuple<Kind, bool, CallSite>, WaitSite>;

std::vector<WaitSite> inOrder(Sites sites) {
    std::erase_if(sites, [&](const auto& entry) {
        const WaitSite& site = entry.second;
        const auto blocked = sites.find({Kind::Blocked, site.isEstimated, site.callSite});
        if (site.kind != Kind::Woken || blocked == sites.end())
            return false;
        blocked->second.thenRunnable = site.total;
        return true;
    });
    std::vector<WaitSite> all = mapped(sites, &Sites::value_type::second);
    std::ranges::stable_sort(all, [](const WaitSite& a, const WaitSite& b) {
        return std::tie(a.kind, b.total) < std::tie(b.kind, a.total);
    });
    return all;
}

}  // namespace

std::vector<WaitSite> waitsBySite(const Profile& profile, Progress& progress) {
    const Recording& recording = profile.recording();
    const std::optional<EventId> offCpu = recording.offCpuEvent();
    if (!offCpu)
        return {};
    const SiteFinder finder(recording, profile.filter(), profile.ownership());
    std::vector<std::pair<WaitSite, SiteFinder::Found>> waits;
    Table<LocationId, bool> isWanted(recording.locations().size());
    for (const auto& [stack, sum] : sumsByStack(profile.selectionOf(*offCpu, progress))) {
        auto& [wait, found] = waits.emplace_back(sum, finder.in(recording.withoutState(stack)));
        readState(recording, stack, wait);
        if (found.frame && !wait.isEstimated)
            isWanted[found.frame->location] = true;
    }

    const LocationLines lines(recording, isWanted, progress);
    Sites sites;
    for (const auto& [wait, found] : waits) {
        CallSite callSite;
        if (found.frame)
            callSite.function = functionAt(recording, *found.frame);
        if (found.frame && !wait.isEstimated && lines.at(*found.frame).isKnown())
            callSite.line = lines.sourceLineOf(lines.at(*found.frame));
        // A preempted thread did not call the interrupt that took its CPU.
        if (found.callee && !wait.isEstimated && (wait.kind != Kind::Preempted || !finder.isInKernel(*found.callee)))
            callSite.callee = found.callee;
        const WaitSite fresh{wait.kind, wait.isEstimated, callSite};
        addTo(sites.try_emplace({wait.kind, wait.isEstimated, callSite}, fresh).first->second, wait);
    }
    return inOrder(std::move(sites));
}

}  // namespace ember
