#include "core/analysis/selection.h"

#include <limits>

namespace ember {
namespace {

// The sample steps of a filter, as tables.
struct Sieve {
    std::size_t firstRow = 0;
    std::size_t endRow = 0;
    Table<ThreadId, std::uint8_t> allowsThread;
    std::vector<std::uint8_t> allowsCpu;  // empty where all are allowed

    Sieve(const Recording& recording, const SampleTable& samples, const Filter& filter)
        : endRow(samples.size()), allowsThread(recording.threads().size(), 1) {
        const auto keepThreads = [&](const auto& choice, auto Thread::* field) {
            for (const ThreadId thread : allowsThread.ids())
                allowsThread[thread] &= choice.allows(recording.threads()[thread].*field);
        };
        for (const FilterStep& step : filter.steps) {
            std::visit(Overloaded{[&](const TimeRange& range) { keepTimes(recording, samples, range); },
                                  [&](const ByProcess& choice) { keepThreads(choice, &Thread::pid); },
                                  [&](const ByThread& choice) { keepThreads(choice, &Thread::tid); },
                                  [&](const ByThreadName& choice) { keepThreads(choice, &Thread::name); },
                                  [&](const ByCpu& choice) { keepCpus(samples, choice); }, [](const auto&) {}},
                       step);
        }
    }

    void keepTimes(const Recording& recording, const SampleTable& samples, TimeRange range) {
        const Nanoseconds start = recording.timeSpan().value_or(TimeSpan()).first;
        const auto sinceStart = [&](Nanoseconds time) { return time - start; };
        const auto& times = samples.time;
        firstRow = std::max<std::size_t>(firstRow,
                                         std::ranges::lower_bound(times, range.from, {}, sinceStart) - times.begin());
        endRow =
            std::min<std::size_t>(endRow, std::ranges::upper_bound(times, range.to, {}, sinceStart) - times.begin());
    }

    void keepCpus(const SampleTable& samples, const ByCpu& choice) {
        endRow = std::min(endRow, samples.cpu.size());
        allowsCpu.resize(std::size_t{std::numeric_limits<Cpu>::max()} + 1, 1);
        std::vector<std::uint8_t> isListed(allowsCpu.size());
        for (const Cpu cpu : choice.ids)
            isListed[cpu] = 1;
        for (std::size_t cpu = 0; cpu < allowsCpu.size(); ++cpu)
            allowsCpu[cpu] &= (isListed[cpu] != 0) != choice.excludes;
    }
};

}  // namespace

Selection selectSamples(const Recording& recording, const Filter& filter, const CallTree& tree) {
    const SampleTable& samples = recording.events()[filter.event].samples;
    const Sieve sieve(recording, samples, filter);
    const bool dropsStacks = tree.dropsStacks();
    Selection selection{&samples, {}};
    selection.rows.reserve(sieve.endRow - std::min(sieve.firstRow, sieve.endRow));
    for (std::size_t row = sieve.firstRow; row < sieve.endRow; ++row) {
        if (sieve.allowsThread[samples.thread[row]] && (sieve.allowsCpu.empty() || sieve.allowsCpu[samples.cpu[row]]) &&
            (!dropsStacks || tree.nodeOf(samples.stack[row]) != NodeId::Root))
            selection.rows.push_back(static_cast<std::uint32_t>(row));
    }
    return selection;
}

}  // namespace ember
