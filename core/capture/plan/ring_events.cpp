#include "core/capture/plan/ring_events.h"

#include "core/capture/host/kernel_probe.h"
#include "core/features/events/canonical_names.h"
#include "core/rings/cpu_list.h"

#include <QRegularExpression>

#include <linux/hw_breakpoint.h>

namespace ember {
namespace {

std::optional<std::uint64_t> numberIn(const QString& text) {
    bool isNumber = false;
    const std::uint64_t number = text.toULongLong(&isNumber, text.startsWith("0x") ? 16 : 10);
    return isNumber ? std::optional(number) : std::nullopt;
}

bool setGeneric(const QString& name, perf_event_attr& attr) {
    static const QRegularExpression rawCode("^r(0x)?([0-9a-fA-F]{1,16})$");
    // Arm's names, which have underscores, stand for generic events only roughly.
    const QStringList names = name.contains('_') ? QStringList() : genericEvents().keys();
    const auto spelt = std::ranges::find(names, canonicalEventName(name), canonicalEventName);
    const auto found = genericEvents().constFind(spelt == names.end() ? QString() : *spelt);
    const QRegularExpressionMatch code = rawCode.match(name);
    if (found == genericEvents().constEnd() && !code.hasMatch())
        return false;
    attr.type = code.hasMatch() ? PERF_TYPE_RAW : found->type;
    attr.config = code.hasMatch() ? code.captured(2).toULongLong(nullptr, 16) : found->config;
    return true;
}

// `mem:ADDRESS[/LENGTH][:ACCESS]`
bool setBreakpoint(const QString& event, perf_event_attr& attr) {
    static const QRegularExpression form(R"(^mem:(\w+)(?:/([1248]))?(?::(r|w|rw|wr|x))?$)");
    const QRegularExpressionMatch parts = form.match(event);
    const std::optional<std::uint64_t> address = numberIn(parts.captured(1));
    const QString access = parts.hasCaptured(3) ? parts.captured(3) : "rw";
    attr.type = PERF_TYPE_BREAKPOINT;
    attr.bp_addr = address.value_or(0);
    attr.bp_type = (access.contains('r') ? HW_BREAKPOINT_R : 0) + (access.contains('w') ? HW_BREAKPOINT_W : 0) +
                   (access == "x" ? HW_BREAKPOINT_X : 0);
    attr.bp_len = numberIn(parts.captured(2)).value_or(access == "x" ? sizeof(long) : std::size_t{HW_BREAKPOINT_LEN_4});
    return address.has_value();
}

// A format such as `config:0-7,32-35` says where a term's bits go, the lowest first.
bool setBits(const QString& format, std::uint64_t value, perf_event_attr& attr) {
    const QMap<QString, __u64*> fields{
        {"config", &attr.config}, {"config1", &attr.config1}, {"config2", &attr.config2}};
    __u64* field = fields.value(format.section(':', 0, 0));
    const std::vector<int> bits = parseCpuList(format.section(':', 1).toStdString());
    if (!field || bits.empty() || bits.back() > 63)
        return false;
    for (const int bit : bits) {
        *field = (*field & ~(std::uint64_t{1} << unsigned(bit))) | ((value & 1U) << unsigned(bit));
        value >>= 1U;
    }
    return value == 0;
}

bool setEncodingTerm(const QString& term, const Pmu& pmu, perf_event_attr& attr) {
    const QString key = term.section('=', 0, 0);
    const std::optional<std::uint64_t> value = term.contains('=') ? numberIn(term.section('=', 1)) : 1;
    return value && setBits(pmu.formats.value(key, key + ":0-63"), *value, attr);
}

class Encoder {
public:
    Encoder(const EventSpec& spec, const EventDefaults& defaults, const QMap<QString, Pmu>& pmus)
        : m_spec(spec), m_defaults(defaults), m_pmus(pmus) {}

    std::optional<RingEvent> encode() && {
        const QString unit = m_spec.event.section('/', 0, 0);
        const bool isBreakpoint = m_spec.event.startsWith("mem:");
        if (!(isBreakpoint ? setBreakpoint(m_spec.event, m_attr) : setUnit(unit)))
            return std::nullopt;
        setRate(isBreakpoint);
        const QStringList terms =
            isBreakpoint ? QStringList() : m_spec.event.section('/', 1, 1).split(',', Qt::SkipEmptyParts);
        if (!std::ranges::all_of(terms, [&](const QString& term) { return setTerm(term); }) || !setModifiers())
            return std::nullopt;
        // With that field, the kernel would take a sample at each hit of a software event, whatever its period.
        const bool weighsEachHit = m_attr.type == PERF_TYPE_TRACEPOINT && m_attr.sample_period == 1;
        m_attr.sample_type |= m_attr.freq || weighsEachHit ? PERF_SAMPLE_PERIOD : 0;
        return std::move(m_event);
    }

private:
    bool setUnit(const QString& unit) {
        if (unit.contains(':')) {
            m_attr.type = PERF_TYPE_TRACEPOINT;
            m_attr.sample_type |= PERF_SAMPLE_RAW;
            m_event.tracepoint = unit.toStdString();
            return !unit.startsWith("sdt_") && !unit.startsWith('%');
        }
        if (setGeneric(unit, m_attr))
            return true;
        const auto pmu = m_pmus.constFind(unit);
        if (pmu == m_pmus.constEnd() || !m_spec.event.contains('/') || pmu->isForWholeCpus || isHardwareTrace(unit))
            return false;
        m_pmu = &*pmu;
        m_attr.type = pmu->type;
        m_event.cpus = parseCpuList(pmu->cpus.toStdString());
        return true;
    }

    void setRate(bool isBreakpoint) {
        const bool isByHit = isBreakpoint || (m_attr.type == PERF_TYPE_TRACEPOINT && !m_defaults.samplesTracepoints);
        m_attr.freq = !m_defaults.period && !isByHit;
        m_attr.sample_period = m_attr.freq ? m_defaults.frequency : m_defaults.period.value_or(1);
    }

    bool setTerm(const QString& term) {
        const QString key = term.section('=', 0, 0);
        const std::optional<std::uint64_t> number = numberIn(term.section('=', 1));
        if (key == "name") {
            m_event.name = term.section('=', 1).remove('\'').toStdString();
            return true;
        }
        if (key == "period" || key == "freq") {
            m_attr.freq = key == "freq";
            m_attr.sample_period = number.value_or(0);
            return m_attr.sample_period > 0;
        }
        if (!m_pmu || isSettingTerm(term))
            return false;
        if (const auto alias = m_pmu->events.constFind(term); alias != m_pmu->events.constEnd())
            return std::ranges::all_of(alias->split(','),
                                       [&](const QString& part) { return setEncodingTerm(part, *m_pmu, m_attr); });
        // The upper half of a generic event's config says on which kind of core.
        if (!m_pmu->cpus.isEmpty() && setGeneric(term, m_attr)) {
            m_attr.config |= m_attr.type == PERF_TYPE_RAW ? 0 : std::uint64_t{m_pmu->type} << PERF_PMU_TYPE_SHIFT;
            m_attr.type = m_attr.type == PERF_TYPE_RAW ? m_pmu->type : m_attr.type;
            return true;
        }
        return setEncodingTerm(term, *m_pmu, m_attr);
    }

    bool setModifiers() {
        const auto has = [&](char letter) { return m_spec.modifiers.contains(letter); };
        if (has('u') || has('k') || has('h')) {
            m_attr.exclude_user = !has('u');
            m_attr.exclude_kernel = !has('k');
            m_attr.exclude_hv = !has('h');
        }
        m_attr.exclude_guest = !has('G');
        m_attr.exclude_host = has('G') && !has('H');
        m_attr.exclude_idle = has('I');
        m_attr.pinned = has('D') && !m_spec.joinsPrevious;
        m_attr.exclusive = has('e') && !m_spec.joinsPrevious;
        m_attr.precise_ip = has('P') ? 3 : std::min<qsizetype>(m_spec.modifiers.count('p'), 3);
        m_event.takesLessPrecision = has('P');
        if (has('S')) {  // only the leader takes samples, and each has the values of all
            m_attr.sample_type |= PERF_SAMPLE_READ;
            m_attr.read_format = PERF_FORMAT_ID | PERF_FORMAT_GROUP;
            m_attr.freq = m_attr.freq && !m_spec.joinsPrevious;
            m_attr.sample_period = m_spec.joinsPrevious ? 0 : m_attr.sample_period;
        }
        return !has('W') && !has('b') && !has('R');
    }

    const EventSpec& m_spec;
    const EventDefaults& m_defaults;
    const QMap<QString, Pmu>& m_pmus;
    const Pmu* m_pmu = nullptr;
    RingEvent m_event{
        .name = m_spec.text().toStdString(), .attr = m_defaults.attr, .joinsPrevious = m_spec.joinsPrevious};
    perf_event_attr& m_attr = m_event.attr;
};

bool runsOnCores(const EventSpec& spec) {
    perf_event_attr attr{};
    return setGeneric(spec.event.section('/', 0, 0), attr) && attr.type != PERF_TYPE_SOFTWARE;
}

// `cycles/period=9/` becomes `cpu_atom/cycles,period=9/`.
EventSpec onPmu(EventSpec spec, const QString& pmu) {
    const QStringList terms = spec.event.split('/', Qt::SkipEmptyParts);
    spec.event = pmu + '/' + terms.join(',') + '/';
    return spec;
}

// A group cannot span two PMUs, so each kind of core gets its own. Arm's kernel finds each CPU's PMU by itself.
std::optional<std::vector<EventSpec>> forEachKindOfCore(std::span<const EventSpec> specs,
                                                        const QMap<QString, Pmu>& pmus) {
    const QStringList cores = pmus.keys().filter(QRegularExpression("^cpu_"));
    std::vector<EventSpec> expanded;
    while (!specs.empty()) {
        const auto next = std::ranges::find(specs.subspan(1), false, &EventSpec::joinsPrevious);
        const std::span<const EventSpec> group(specs.begin(), next);
        specs = {next, specs.end()};
        if (cores.size() < 2 || std::ranges::none_of(group, runsOnCores)) {
            expanded.insert(expanded.end(), group.begin(), group.end());
            continue;
        }
        if (!std::ranges::all_of(group, runsOnCores))
            return std::nullopt;
        for (const QString& pmu : cores) {
            for (const EventSpec& spec : group)
                expanded.push_back(onPmu(spec, pmu));
        }
    }
    return expanded;
}

}  // namespace

bool isHardwareTrace(const QString& event) {
    static const QRegularExpression pmu(R"(\b(intel_pt|intel_bts|arm_spe\w*|cs_etm|hisi_ptt\w*)\b)");
    return event.contains(pmu);
}

std::optional<std::vector<RingEvent>> ringEventsOf(std::span<const EventSpec> specs, const EventDefaults& defaults,
                                                   const QMap<QString, Pmu>& pmus) {
    const std::optional<std::vector<EventSpec>> expanded = forEachKindOfCore(specs, pmus);
    if (!expanded)
        return std::nullopt;
    std::vector<RingEvent> events;
    for (const EventSpec& spec : *expanded) {
        std::optional<RingEvent> event = Encoder(spec, defaults, pmus).encode();
        if (!event)
            return std::nullopt;
        if (event->joinsPrevious)
            event->cpus = events.back().cpus;
        events.push_back(std::move(*event));
    }
    return events;
}

}  // namespace ember
