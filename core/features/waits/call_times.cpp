#include "core/features/waits/call_times.h"

#include "core/query/filter/selection.h"
#include "core/table/mapped.h"

namespace ember {
namespace {

class CallTally {
public:
    void add(Nanoseconds start, std::optional<Nanoseconds> end, int error) {
        if (end)
            m_lengths.push_back(*end - start);
        else
            ++m_times.untimed;
        if (error != 0)
            ++m_times.errors[error];
    }

    CallTimes finish() {
        m_times.durations = Durations::of(std::move(m_lengths));
        return std::move(m_times);
    }

private:
    std::vector<Nanoseconds> m_lengths;
    CallTimes m_times;
};

auto predicateOf(const Recording& recording, const Filter& filter) {
    return [allowed = AllowedThreads(recording, filter), range = spanOf(recording, filter)](const auto& call) {
        return allowed.at(call.thread, call.start) && call.start >= range.first && call.start <= range.last;
    };
}

template <class Row>
std::vector<Row> byTotalTime(std::vector<Row> rows) {
    std::ranges::stable_sort(rows, std::greater(),
                             [](const Row& row) { return std::pair(row.times.durations.total, row.times.count()); });
    return rows;
}

}  // namespace

std::uint64_t CallTimes::errorCount() const {
    std::uint64_t all = 0;
    for (const auto& [code, times] : errors)
        all += times;
    return all;
}

std::vector<SystemCallTimes> systemCallTimes(const Recording& recording, const Filter& filter) {
    const auto passes = predicateOf(recording, filter);
    std::map<std::string, CallTally> tallies;
    forEachSystemCall(Trace(recording), [&](const SystemCall& call) {
        if (passes(call))
            tallies[std::string(call.name)].add(call.start, call.end, call.error());
    });
    return byTotalTime(
        mapped(tallies, [](auto& entry) { return SystemCallTimes{entry.first, entry.second.finish()}; }));
}

std::vector<BlockTimes> blockTimes(const Recording& recording, const Filter& filter) {
    const auto passes = predicateOf(recording, filter);
    std::map<std::tuple<std::uint32_t, std::uint32_t, BlockOperation>, std::pair<CallTally, std::uint64_t>> tallies;
    forEachBlockRequest(Trace(recording), [&](const BlockRequest& request) {
        if (!passes(request))
            return;
        auto& [tally, bytes] = tallies[{request.major, request.minor, request.operation}];
        tally.add(request.start, request.end, request.error);
        bytes += request.bytes;
    });
    return byTotalTime(mapped(tallies, [](auto& entry) {
        const auto [major, minor, operation] = entry.first;
        auto& [tally, bytes] = entry.second;
        return BlockTimes{major, minor, operation, bytes, tally.finish()};
    }));
}

}  // namespace ember
