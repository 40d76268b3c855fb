#include "core/features/counters/breakdown.h"

#include "core/features/counters/family_choice.h"
#include "core/features/counters/statistics.h"

namespace ember {
namespace {

class Breakdowns {
public:
    explicit Breakdowns(const Counts& counts) {
        for (const Metric& metric : counts.metrics) {
            // Before its names began with tma_, perf printed fractions under names such as Frontend_Bound.
            const bool isFraction =
                metric.unit.isEmpty() && metric.name.front().isUpper() && !metric.name.contains(' ');
            if (const TopDownNode* node = topDownNodeNamed(metric.name))
                at(metric.context, metric.coreType)
                    .shares.insert({node, {metric.value * (isFraction ? 100 : 1), true}});
        }
    }

    Breakdown& at(const CountContext& context, const QString& coreType) {
        const auto [entry, isNew] = m_indexes.try_emplace({context, coreType}, m_all.size());
        if (isNew)
            m_all.push_back({context, coreType, {}});
        return m_all[entry->second];
    }

    std::vector<Breakdown> take() { return std::move(m_all); }

private:
    std::vector<Breakdown> m_all;
    std::map<std::pair<CountContext, QString>, std::size_t> m_indexes;
};

// The family is chosen once for the run, since an interval is too short to tell families apart.
std::map<QString, FamilyChoice> chooseFamilies(const Counts& counts) {
    const Counts totals = totalsOf(counts);
    Breakdowns printed(totals);
    std::map<QString, FamilyChoice> choices;
    for (const Slice& slice : slicesOf(totals)) {
        if (choices.contains(slice.coreType))
            continue;
        NodePercents percents;
        for (const auto& [node, share] : printed.at(slice.context, slice.coreType).shares)
            percents[node] = share.percent;
        if (const FamilyChoice choice(slice, counts.families, percents); !choice.candidates().empty())
            choices.emplace(slice.coreType, choice);
    }
    return choices;
}

// On every CPU, the two level 2 children add up to their parent.
void addMissingSiblings(Breakdown& breakdown) {
    for (const TopDownNode* parent : childrenOf(nullptr)) {
        const std::vector<const TopDownNode*> pair = childrenOf(parent);
        if (pair.size() != 2 || !breakdown.shares.contains(parent))
            continue;
        for (const auto& [known, missing] : {std::pair{pair[0], pair[1]}, {pair[1], pair[0]}}) {
            if (!breakdown.shares.contains(known))
                continue;
            const NodeShare whole = breakdown.shares[parent];
            const NodeShare part = breakdown.shares[known];
            breakdown.shares.insert(
                {missing,
                 {.percent = whole.percent - part.percent, .isEstimate = whole.isEstimate || part.isEstimate}});
        }
    }
}

void addComputed(Breakdown& breakdown, const Slice& slice, const FamilyChoice& choice, QStringList& possibleFamilies) {
    for (const TopDownNode& node : topDownNodes()) {
        if (const std::optional<Slice::Result> share = choice.share(slice, node)) {
            breakdown.shares.insert({&node, {share->value}}).first->second.isEstimate |= share->isEstimate;
        } else if (possibleFamilies.isEmpty() && !breakdown.shares.contains(&node) && choice.disagreesOn(slice, node)) {
            for (const CpuFamily* family : choice.candidates())
                possibleFamilies << family->name;
        }
    }
}

// Detects what perf prints when all counters read 0: nothing retired, and at most one share holds the remainder.
bool isOfZeros(const Breakdown& breakdown) {
    int topShares = 0;
    for (const auto& [node, share] : breakdown.shares) {
        if (node->parent)
            continue;
        if (share.percent != 0 && (share.percent != 100 || node->name == "retiring"))
            return false;
        ++topShares;
    }
    return topShares > 1;
}

}  // namespace

bool Breakdown::matters(const TopDownNode& node) const {
    for (const TopDownNode* step = &node; step; step = step->mattersAlone ? nullptr : step->parent) {
        const auto found = shares.find(step);
        if (found == shares.end() ? step == &node : !step->threshold || found->second.percent <= *step->threshold)
            return false;
    }
    return true;
}

std::vector<const TopDownNode*> Breakdown::bottleneck() const {
    const auto weightOf = [&](const TopDownNode* node) {
        const TopDownNode* top = node;
        while (top->parent)
            top = top->parent;
        return std::tuple(top->name != "retiring", -node->level, shares.at(node).percent);
    };
    std::vector<const TopDownNode*> path;
    for (;;) {
        const TopDownNode* best = nullptr;
        for (const auto& [node, share] : shares) {
            if ((path.empty() || node->parent == path.back()) && matters(*node) &&
                (!best || weightOf(node) > weightOf(best)))
                best = node;
        }
        if (!best)
            return path;
        path.push_back(best);
    }
}

bool Breakdown::hasChildrenOf(const TopDownNode* node) const {
    return std::ranges::any_of(shares, [node](const auto& entry) { return entry.first->parent == node; });
}

TopDown topDownOf(const Counts& counts) {
    TopDown topDown;
    Breakdowns all(counts);
    const std::map<QString, FamilyChoice> choices = chooseFamilies(counts);
    for (const Slice& slice : choices.empty() ? std::vector<Slice>() : slicesOf(counts)) {
        const auto choice = choices.find(slice.coreType);
        if (choice == choices.end())
            continue;
        Breakdown& breakdown = all.at(slice.context, slice.coreType);
        if (choice->second.readsOnlyZeros(slice)) {
            breakdown.shares.clear();
            topDown.hasDeadCounters = true;
        } else {
            addComputed(breakdown, slice, choice->second, topDown.possibleFamilies);
        }
    }
    topDown.breakdowns = all.take();
    topDown.hasDeadCounters |= std::erase_if(topDown.breakdowns, isOfZeros) > 0;
    std::erase_if(topDown.breakdowns, [](const Breakdown& breakdown) { return breakdown.shares.empty(); });
    std::ranges::for_each(topDown.breakdowns, addMissingSiblings);
    return topDown;
}

}  // namespace ember
