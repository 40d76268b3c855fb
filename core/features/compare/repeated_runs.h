// What a comparison needs to know of a recording that holds several runs of its command.
#pragma once

#include "core/query/filter/selection.h"

namespace ember {

// The repeated runs that a filter keeps. Any other recording is one run.
class RunList {
public:
    RunList() = default;
    RunList(const Recording& recording, const Filter& filter);

    std::size_t count() const { return std::max<std::size_t>(m_runs.size(), 1); }
    std::uint32_t runOf(const Thread& thread) const { return m_runs.empty() ? 0 : m_numbers[thread.source]; }
    std::vector<double> elapsedTimes() const;  // empty unless the runs are repeated ones

    // Whether the two were recorded in turns, so that each run has a partner.
    bool isPairedWith(const RunList& other) const;
    // How often the recording could have stopped on seeing the verdict. Each look is a chance of a false one.
    std::uint32_t looks() const;

private:
    std::vector<std::pair<std::string, Repetition>> m_runs;  // by their sources' names
    Table<SourceId, std::uint32_t> m_numbers;
};

// `sum of 5 runs`, for the totals of a view that compares nothing. Empty for a single run.
QString describeRepeats(const Recording& recording, const Filter& filter);

// The self weight of each node of a call tree in each run, in memory proportional to the samples.
class RunWeights {
public:
    struct Entry {
        NodeId node{};
        std::uint32_t run = 0;
        Weight weight = 0;
    };

    RunWeights() = default;
    explicit RunWeights(std::vector<Entry> samples);

    // Adds the weights of the nodes from `first` up to `end` to each run's sum.
    void addTo(std::span<double> sums, NodeId first, NodeId end) const;

private:
    std::vector<Entry> m_entries;  // by node
};

}  // namespace ember
