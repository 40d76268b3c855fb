#pragma once

#include "core/features/counters/cpu_family.h"
#include "core/features/counters/slice.h"

namespace ember {

using NodePercents = std::map<const TopDownNode*, double>;

// The CPU families that some counts may come from. Several have the same event names, and differ only in constants.
class FamilyChoice {
public:
    // Of `known`, or else all families, keeps those that use most of the events and agree with what perf `printed`.
    FamilyChoice(const Slice& slice, const QStringList& known = {}, const NodePercents& printed = {});

    const std::vector<const CpuFamily*>& candidates() const { return m_candidates; }
    // In percent. Nothing if the counts do not give it, or the candidates disagree.
    std::optional<Slice::Result> share(const Slice& slice, const TopDownNode& node) const;
    bool disagreesOn(const Slice& slice, const TopDownNode& node) const;
    // Whether the events that divide up the slots are present, and all read 0.
    bool readsOnlyZeros(const Slice& slice) const;

private:
    std::vector<Slice::Result> sharesByFamily(const Slice& slice, const TopDownNode& node) const;

    std::vector<const CpuFamily*> m_candidates;
};

}  // namespace ember
