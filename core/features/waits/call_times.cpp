#include "core/features/waits/call_times.h"

#include "core/query/filter/selection.h"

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
void rank(std::vector<Row>& rows) {
    std::ranges::stable_sort(rows, std::greater(),
                             [](const Row& row) { return std::pair(row.times.durations.total, row.times.count()); });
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
    std::vector<SystemCallTimes> rows;
    rows.reserve(tallies.size());
    for (auto& [name, tally] : tallies)
        rows.push_back({name, tally.finish()});
    rank(rows);
    return rows;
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
    std::vector<BlockTimes> rows;
    rows.reserve(tallies.size());
    for (auto& [key, sums] : tallies)
        rows.push_back({std::get<0>(key), std::get<1>(key), std::get<2>(key), sums.second, sums.first.finish()});
    rank(rows);
    return rows;
}

}  // namespace ember
