#include "core/syscalls/block_requests.h"

#include <algorithm>

namespace ember {
namespace {

using VisitRequest = std::function<void(const BlockRequest&)>;

const Event* eventNamed(const Trace& trace, std::string_view name) {
    const auto found = std::ranges::find(trace.measurements->events, name,
                                         [](const Event& event) { return tracepointIn("block", event); });
    return found == trace.measurements->events.end() ? nullptr : &*found;
}

// In `rwbs`, an F before the operation's letter means a preflush.
BlockOperation operationOf(std::string_view letters) {
    constexpr std::string_view operations = "RWFD";  // in the order of BlockOperation
    if (letters.size() > 1 && letters.front() == 'F' && std::string_view("RWFDN").find(letters[1]) != std::string::npos)
        letters.remove_prefix(1);
    const std::size_t index = letters.empty() ? std::string::npos : operations.find(letters.front());
    return index == std::string::npos ? BlockOperation::Other : BlockOperation(index);
}

// The tracepoints give a request no id, so it is identified by its device and position.
struct Target {
    std::uint64_t device = 0;
    BlockOperation operation{};
    std::uint64_t sector = 0;

    auto operator<=>(const Target&) const = default;
};

class RequestPairing {
public:
    RequestPairing(const Trace& trace, VisitRequest visit)
        : m_trace(trace), m_visit(std::move(visit)), m_isSubsampled(blockCoverageOf(trace).isSubsampled) {}

    void issue(const Event& event, std::size_t row) {
        constexpr unsigned minorBits = 20;
        const Target target = targetOf(event, row);
        open(target, {{.major = std::uint32_t(target.device >> minorBits),
                       .minor = std::uint32_t(target.device & ((1U << minorBits) - 1)),
                       .operation = target.operation,
                       .thread = event.samples.thread[row],
                       .bytes = numberOf(event, row, "bytes"),
                       .start = event.samples.time[row]},
                      numberOf(event, row, "nr_sector")});
    }

    void complete(const Event& event, std::size_t row) {
        Target target = targetOf(event, row);
        auto entry = m_open.extract(target);
        if (!entry)
            return;
        auto& [request, sectorsLeft] = entry.mapped();
        const std::uint64_t sectors = numberOf(event, row, "nr_sector");
        if (const std::uint64_t error = numberOf(event, row, event.format->field("error") ? "error" : "errors"))
            request.error = int(std::uint32_t(-error));
        if (sectors > 0 && sectors < sectorsLeft) {  // a driver may finish it in parts
            target.sector += sectors;
            open(target, {request, sectorsLeft - sectors});
            return;
        }
        const Nanoseconds time = event.samples.time[row];
        if (const TimeSpan span{request.start, time};
            !m_isSubsampled && !m_trace.hasLossIn(request.thread, span) && !m_trace.hasPauseIn(request.thread, span))
            request.end = time;
        m_visit(request);
    }

    void finish() const {
        for (const auto& [target, open] : m_open)
            m_visit(open.request);
    }

private:
    struct Open {
        BlockRequest request;
        std::uint64_t sectorsLeft = 0;
    };

    void open(const Target& target, const Open& request) {
        if (const auto earlier = m_open.extract(target))
            m_visit(earlier.mapped().request);
        m_open.emplace(target, request);
    }

    std::uint64_t numberOf(const Event& event, std::size_t row, std::string_view field) const {
        return event.format->numberOf(event.format->field(field), m_trace.payload(event.samples.payload[row]))
            .value_or(0);
    }

    // A request without data is issued at sector 0, and completed at -1.
    Target targetOf(const Event& event, std::size_t row) const {
        const TraceFormat& format = *event.format;
        return {numberOf(event, row, "dev"),
                operationOf(format.textOf(format.field("rwbs"), m_trace.payload(event.samples.payload[row]))),
                numberOf(event, row, "nr_sector") == 0 ? 0 : numberOf(event, row, "sector")};
    }

    const Trace& m_trace;
    VisitRequest m_visit;
    bool m_isSubsampled;
    std::map<Target, Open> m_open;
};

}  // namespace

CallCoverage blockCoverageOf(const Trace& trace) {
    const Event* issues = eventNamed(trace, "block_rq_issue");
    const Event* completions = eventNamed(trace, "block_rq_complete");
    return {issues != nullptr, completions != nullptr,
            (issues && isSubsampled(*issues)) || (completions && isSubsampled(*completions))};
}

void forEachBlockRequest(const Trace& trace, const VisitRequest& visit) {
    const Event* issues = eventNamed(trace, "block_rq_issue");
    const Event* completions = eventNamed(trace, "block_rq_complete");
    if (!issues)
        return;
    RequestPairing pairing(trace, visit);
    std::size_t next = 0;
    const auto completeBefore = [&](Nanoseconds time) {
        for (; completions && next < completions->samples.size() && completions->samples.time[next] < time; ++next)
            pairing.complete(*completions, next);
    };
    for (std::size_t row = 0; row < issues->samples.size(); ++row) {
        completeBefore(issues->samples.time[row]);
        pairing.issue(*issues, row);
    }
    completeBefore(UINT64_MAX);
    pairing.finish();
}

}  // namespace ember
