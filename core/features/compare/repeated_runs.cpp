#include "core/features/compare/repeated_runs.h"

#include "core/table/mapped.h"

namespace ember {
namespace {

bool keepsSource(const Filter& filter, const std::string& name) {
    return std::ranges::all_of(filter.steps, [&](const FilterStep& step) {
        const auto* chosen = std::get_if<BySource>(&step);
        return !chosen || (std::ranges::count(chosen->ids, name) > 0) != chosen->excludes;
    });
}

}  // namespace

RunList::RunList(const Recording& recording, const Filter& filter) {
    if (!std::ranges::all_of(recording.sources(), [](const Origin& source) { return source.repetition.has_value(); }))
        return;
    for (const Origin& source : recording.sources()) {
        m_numbers.add(std::uint32_t(m_runs.size()));
        if (keepsSource(filter, source.name))
            m_runs.emplace_back(source.name, source.repetition.value());
    }
}

std::vector<double> RunList::elapsedTimes() const {
    return mapped(m_runs, [](const auto& run) { return double(run.second.elapsed); });
}

bool RunList::isPairedWith(const RunList& other) const {
    return m_runs.size() > 1 && std::ranges::equal(m_runs, other.m_runs, [](const auto& a, const auto& b) {
               return a.first == b.first && !a.second.trial.id.empty() && a.second.trial == b.second.trial;
           });
}

std::uint32_t RunList::looks() const {
    return m_runs.empty() ? 1 : std::max(m_runs.front().second.trial.looks, 1U);
}

QString describeRepeats(const Recording& recording, const Filter& filter) {
    const auto count = int(RunList(recording, filter).count());
    return count > 1 ? Tr::tr("sum of %Ln run(s)", nullptr, count) : QString();
}

RunWeights::RunWeights(std::vector<Entry> samples) {
    std::ranges::stable_sort(samples, {}, &Entry::node);  // runs stay in order
    for (const Entry& sample : samples) {
        if (m_entries.empty() || m_entries.back().node != sample.node || m_entries.back().run != sample.run)
            m_entries.push_back(sample);
        else
            m_entries.back().weight += sample.weight;
    }
}

void RunWeights::addTo(std::span<double> sums, NodeId first, NodeId end) const {
    for (auto entry = std::ranges::lower_bound(m_entries, first, {}, &Entry::node);
         entry != m_entries.end() && entry->node < end; ++entry)
        sums[entry->run] += double(entry->weight);
}

}  // namespace ember
