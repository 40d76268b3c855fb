#include "core/syscalls/system_calls.h"

#include "core/base/hash_map.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <memory>
#include <set>

#include <seccomp.h>

namespace ember {
namespace {

// The system call names of one architecture. An unknown one is `[syscall 471]`.
class SyscallNames {
public:
    explicit SyscallNames(const std::string& architecture);  // as `uname -m` has it

    // Whether its kernel has a compat table, for 32-bit programs. The tracepoints `syscalls:*` do not see those calls.
    bool hasCompatTable() const { return m_compat != 0; }
    const std::string& of(std::int64_t number, bool isCompat);

private:
    // libseccomp's tokens; 0 if it has none
    std::uint32_t m_native;
    std::uint32_t m_compat;
    std::map<std::pair<std::uint32_t, std::int64_t>, std::string> m_names;
};

std::uint32_t tokenOf(const std::string& architecture) {
    if (architecture.starts_with('i') && architecture.ends_with("86"))
        return SCMP_ARCH_X86;
    if (architecture.starts_with("armv"))
        return SCMP_ARCH_ARM;
    return seccomp_arch_resolve_name(architecture == "arm64" ? "aarch64" : architecture.c_str());
}

std::uint32_t compatTokenOf(std::uint32_t native) {
    if (native == SCMP_ARCH_X86_64)
        return SCMP_ARCH_X86;
    return native == SCMP_ARCH_AARCH64 ? SCMP_ARCH_ARM : 0;
}

SyscallNames::SyscallNames(const std::string& architecture)
    : m_native(tokenOf(architecture)), m_compat(compatTokenOf(m_native)) {}

const std::string& SyscallNames::of(std::int64_t number, bool isCompat) {
    constexpr std::int64_t firstOfX32 = 0x40000000;
    std::uint32_t table = isCompat ? m_compat : m_native;
    if (m_native == SCMP_ARCH_X86_64 && number >= firstOfX32)
        table = SCMP_ARCH_X32;
    const auto [entry, isNew] = m_names.try_emplace({table, number});
    if (isNew) {
        // To libseccomp the token 0 is the native architecture, and a negative number is a pseudo system call.
        const bool canBeKnown = table != 0 && number >= 0 && number <= INT32_MAX;
        const std::unique_ptr<char, decltype(&std::free)> name(
            canBeKnown ? seccomp_syscall_resolve_num_arch(table, int(number)) : nullptr, &std::free);
        entry->second = name ? name.get() : "[syscall " + std::to_string(number) + ']';
    }
    return entry->second;
}

using VisitCall = std::function<void(const SystemCall&)>;

constexpr std::int64_t lastError = 4095;

// A tracepoint for system call entries or exits.
struct SyscallTracepoint {
    const Event* event = nullptr;
    std::string_view call;  // empty for `raw_syscalls`, which covers all calls
    bool isEntry = false;
    bool isSubsampled = false;
    const TraceField* number = nullptr;
    std::span<const TraceField> values;  // the arguments, or the result

    bool isRaw() const { return call.empty(); }
};

std::optional<SyscallTracepoint> syscallTracepointOf(const Event& event) {
    std::string_view name = tracepointIn("syscalls", event);
    if (name.empty())
        name = tracepointIn("raw_syscalls", event);
    const bool isEntry = name.starts_with("sys_enter");
    if (!isEntry && !name.starts_with("sys_exit"))
        return std::nullopt;
    name.remove_prefix(std::min(name.size(), std::string_view(isEntry ? "sys_enter_" : "sys_exit_").size()));
    // The field with the call's number has had several names, but has always come first.
    const std::vector<TraceField>& fields = event.format->fields;
    const auto number =
        std::ranges::find_if(fields, [](const TraceField& field) { return !field.name.starts_with("common_"); });
    if (number == fields.end())
        return std::nullopt;
    return SyscallTracepoint{&event, name, isEntry, isSubsampled(event), &*number, {number + 1, fields.end()}};
}

// An event that was recorded twice counts once.
std::vector<SyscallTracepoint> syscallTracepointsOf(const Trace& trace) {
    std::vector<SyscallTracepoint> tracepoints;
    std::set<std::pair<std::string_view, bool>> seen;
    for (const Event& event : trace.measurements->events) {
        if (const std::optional<SyscallTracepoint> tracepoint = syscallTracepointOf(event);
            tracepoint && seen.emplace(tracepoint->call, tracepoint->isEntry).second)
            tracepoints.push_back(*tracepoint);
    }
    return tracepoints;
}

// A thread is in one call at a time, so an exit belongs to the thread's last entry or to none.
class CallPairing {
public:
    CallPairing(const Trace& trace, VisitCall visit)
        : m_trace(trace), m_visit(std::move(visit)), m_open(trace.firstRows.size()) {
        for (const Thread& thread : trace.measurements->threads) {
            const std::string& architecture = trace.originOf(thread).architecture;
            m_namesOf.add(&m_names.try_emplace(architecture, architecture).first->second);
        }
    }

    // Returns the numbers of the native calls that it saw. Those in `known` are skipped.
    std::set<std::int64_t> run(std::span<const SyscallTracepoint> tracepoints, std::set<std::int64_t> known) {
        m_known = std::move(known);
        std::vector<std::tuple<Nanoseconds, bool, std::uint32_t, std::uint32_t>> order;
        for (std::uint32_t index = 0; index < tracepoints.size(); ++index) {
            const SampleTable& samples = tracepoints[index].event->samples;
            for (std::uint32_t row = 0; row < samples.size(); ++row)
                order.emplace_back(samples.time[row], !tracepoints[index].isEntry, index, row);
        }
        std::ranges::stable_sort(order);
        for (const auto& [time, isExit, index, row] : order)
            take(tracepoints[index], row);
        for (std::optional<Open>& open : m_open)
            close(open);
        return std::exchange(m_met, {});
    }

private:
    struct Open {
        SystemCall call;
        std::int64_t number = 0;
        bool isSubsampled = false;
        bool isCompat = false;  // its number is from the table for 32-bit programs
    };

    bool isCompat(ThreadId thread, StackId stack) {
        if (!m_namesOf[thread]->hasCompatTable())
            return false;
        if (m_trace.measurements->threads[thread].is32Bit)
            return true;
        const auto [known, isNew] = m_entersByInt80.try_emplace(stack);
        if (isNew)
            known->second = m_trace.entersByInt80(stack);
        return known->second;
    }

    // Some kernels do not sign-extend a 32-bit error.
    static std::int64_t resultOf(std::uint64_t value, bool isCompat) {
        const bool isNarrowError = isCompat && value <= UINT32_MAX && value > UINT32_MAX - lastError;
        return isNarrowError ? std::int32_t(value) : std::int64_t(value);
    }

    static std::uint64_t valueOf(const SyscallTracepoint& tracepoint, Bytes payload, std::size_t index) {
        const std::size_t field = tracepoint.isRaw() ? 0 : index;  // its arguments are one array
        if (field >= tracepoint.values.size())
            return 0;
        return tracepoint.event->format->numberOf(&tracepoint.values[field], payload, index - field).value_or(0);
    }

    void take(const SyscallTracepoint& tracepoint, std::uint32_t row) {
        const SampleTable& samples = tracepoint.event->samples;
        const Bytes payload = m_trace.payload(samples.payload[row]);
        const std::optional<std::uint64_t> number = tracepoint.event->format->numberOf(tracepoint.number, payload);
        if (!number)
            return;
        Open next{{.name = tracepoint.call,
                   .thread = samples.thread[row],
                   .stack = tracepoint.event->stackKind == StackKind::None ? StackId::Empty : samples.stack[row],
                   .start = samples.time[row]},
                  std::int64_t(*number),
                  tracepoint.isSubsampled};
        if (tracepoint.isRaw()) {
            next.isCompat = isCompat(next.call.thread, next.call.stack);
            next.call.name = m_namesOf[next.call.thread]->of(next.number, next.isCompat);
        }
        std::optional<Open>& open = m_open[m_trace.firstRows[next.call.thread]];
        if (tracepoint.isEntry) {
            close(open);
            next.call.arguments = std::array{valueOf(tracepoint, payload, 0), valueOf(tracepoint, payload, 1)};
            open = next;
        } else {
            next.call.result = resultOf(valueOf(tracepoint, payload, 0), next.isCompat);
            leave(open, next);
        }
    }

    bool canBeTimed(const Open& entry, const Open& exit) const {
        const ThreadId thread = exit.call.thread;
        const TimeSpan span{entry.call.start, exit.call.start};
        return !entry.isSubsampled && !exit.isSubsampled && !m_trace.hasLossIn(thread, span) &&
               (!m_trace.hasPauseIn(thread, span) || m_trace.waitedOnceIn(thread, span));
    }

    void leave(std::optional<Open>& open, Open exit) {
        SystemCall& call = exit.call;
        // On x86 every `exec` returns as the new program's `execve`, and on Arm under the old program's number.
        const bool isInExec = open && open->call.name.starts_with("execve");
        if ((isInExec || !open) && exit.isCompat && call.result == 0 &&
            m_namesOf[call.thread]->of(exit.number, false) == "execve")
            call.name = "execve";
        const bool endsExec = isInExec && call.name == "execve";
        const bool endsHandler = open && exit.number == -1 && open->call.name.ends_with("sigreturn");
        if (open && (open->number == exit.number || endsHandler || endsExec)) {
            if (canBeTimed(*open, exit)) {
                open->call.end = call.start;
                open->call.result = endsHandler ? 0 : call.result;  // sigreturn restores the old register
            }
            close(open);
            return;
        }
        close(open);
        // A new thread returns from a call that it never made.
        const bool isBirth = call.result == 0 && (call.name.starts_with("clone") || call.name.ends_with("fork"));
        if (!isBirth && exit.number != -1)
            report(exit);
    }

    void close(std::optional<Open>& open) {
        if (open)
            report(*open);
        open.reset();
    }

    void report(const Open& open) {
        if (!open.isCompat)
            m_met.insert(open.number);
        if (open.isCompat || !m_known.contains(open.number))
            m_visit(open.call);
    }

    const Trace& m_trace;
    VisitCall m_visit;
    std::map<std::string, SyscallNames> m_names;  // by architecture
    Table<ThreadId, SyscallNames*> m_namesOf;
    HashMap<StackId, bool> m_entersByInt80;
    Table<ThreadId, std::optional<Open>> m_open;
    std::set<std::int64_t> m_known;
    std::set<std::int64_t> m_met;
};

}  // namespace

int SystemCall::error() const {
    constexpr int lastRestartError = 516;
    const int code = result && *result < 0 && *result >= -lastError ? int(-*result) : 0;
    return code > restartError && code <= lastRestartError ? restartError : code;
}

CallCoverage coverageOf(const Trace& trace, std::string_view prefix) {
    CallCoverage coverage;
    for (const SyscallTracepoint& tracepoint : syscallTracepointsOf(trace)) {
        if (tracepoint.isRaw() || tracepoint.call.starts_with(prefix)) {
            (tracepoint.isEntry ? coverage.hasEntries : coverage.hasExits) = true;
            coverage.isSubsampled = coverage.isSubsampled || tracepoint.isSubsampled;
        }
    }
    return coverage;
}

bool misses32BitCalls(const Trace& trace) {
    const auto isHidden = [&](const Thread& thread) {
        return thread.is32Bit && SyscallNames(trace.originOf(thread).architecture).hasCompatTable();
    };
    return std::ranges::any_of(trace.measurements->threads, isHidden) &&
           std::ranges::none_of(syscallTracepointsOf(trace), &SyscallTracepoint::isRaw);
}

void forEachSystemCall(const Trace& trace, const VisitCall& visit) {
    const std::vector<SyscallTracepoint> tracepoints = syscallTracepointsOf(trace);
    const bool hasRawPair = std::ranges::count_if(tracepoints, &SyscallTracepoint::isRaw) == 2;
    std::vector<SyscallTracepoint> named;
    std::vector<SyscallTracepoint> numbered;
    for (const SyscallTracepoint& tracepoint : tracepoints) {
        if (tracepoint.isRaw())
            numbered.push_back(tracepoint);
        else if (!hasRawPair || std::ranges::count(tracepoints, tracepoint.call, &SyscallTracepoint::call) == 2)
            named.push_back(tracepoint);
    }
    CallPairing pairing(trace, visit);
    pairing.run(numbered, pairing.run(named, {}));
}

}  // namespace ember
