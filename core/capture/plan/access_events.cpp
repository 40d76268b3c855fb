#include "core/capture/plan/access_events.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace ember {
namespace {

constexpr auto ibsPmu = "ibs_op";

bool filtersIbsByMode(const PerfAccess& access) {
    return access.pmus.value(ibsPmu).formats.contains("swfilt");
}

bool mayHaveAccess(const perf_event_attr& attr) {
    if (attr.type != PERF_TYPE_SOFTWARE)
        return attr.type != PERF_TYPE_TRACEPOINT;
    return attr.config == PERF_COUNT_SW_PAGE_FAULTS || attr.config == PERF_COUNT_SW_PAGE_FAULTS_MIN ||
           attr.config == PERF_COUNT_SW_PAGE_FAULTS_MAJ || attr.config == PERF_COUNT_SW_ALIGNMENT_FAULTS;
}

}  // namespace

// Like perf, it takes only loads of at least 30 cycles. Since Sapphire Rapids and Alder Lake, a load's data source is
// valid only in a group that `mem-loads-aux` leads.
QStringList loadAndStoreEvents(const PerfAccess& access) {
    if (access.pmus.contains(ibsPmu))
        return {QString(ibsPmu) + (filtersIbsByMode(access) ? "/swfilt=1/" : "//")};
    QStringList events;
    for (const QString& name : access.pmus.keys()) {
        const Pmu pmu = access.pmus[name];
        const QString loads = name + (pmu.formats.contains("ldlat") ? "/mem-loads,ldlat=30/" : "/mem-loads/");
        if (pmu.events.contains("mem-loads-aux"))
            events << QString("{%1/mem-loads-aux/,%2}:P").arg(name, loads);
        else if (pmu.events.contains("mem-loads"))
            events << loads + 'P';
        if (pmu.events.contains("mem-stores"))
            events << name + "/mem-stores/P";
    }
    return events;
}

QString whyNoLoadsAndStores(const PerfAccess& access) {
    if (loadAndStoreEvents(access).isEmpty())
        return Tr::tr("requires Intel PEBS or AMD IBS");
    if (access.pmus.contains(ibsPmu) && !filtersIbsByMode(access) &&
        access.scope != PerfAccess::Scope::UserAndKernelCode)
        return Tr::tr("requires permission to profile the kernel");
    return {};
}

std::optional<Diagnostic> checkLoadsAndStores(const Sampling& sampling, const PerfAccess& access) {
    const bool isAsked = sampling.question == Question::DataAccesses && sampling.events.isEmpty();
    const QString reason = isAsked ? whyNoLoadsAndStores(access) : QString();
    if (reason.isEmpty())
        return std::nullopt;
    return Diagnostic{"data-accesses",
                      Severity::Error,
                      Tr::tr("Loads and stores cannot be sampled on this machine (%1).").arg(reason),
                      {},
                      Tr::tr("Page faults and breakpoints (-e mem:ADDRESS) have data addresses on any machine.")};
}

AccessFields AccessFields::of(const RecordSettings& settings) {
    static const QRegularExpression loadOrStore(R"(\b(mem-loads|mem-stores|ibs_op)\b)");
    static const QRegularExpression dataBreakpoint(R"((^|[{,])mem:\w+(/\d)?($|[,}]|:[^x]))");
    const Sampling& sampling = settings.sampling;
    const auto asks = [&](Question question) { return sampling.events.isEmpty() && sampling.question == question; };
    const auto names = [&](const QRegularExpression& event) { return !sampling.events.filter(event).isEmpty(); };
    const bool samplesLoads = asks(Question::DataAccesses) || names(loadOrStore);
    return {samplesLoads || asks(Question::PageFaults) || names(dataBreakpoint) ||
                settings.perfArguments.contains("--data"),
            samplesLoads || settings.perfArguments.contains("--weight")};
}

QStringList AccessFields::perfOptions() const {
    QStringList options;
    if (hasAddress)
        options << "--data";
    if (hasLatency)
        options << "--weight";
    return options;
}

void AccessFields::addTo(perf_event_attr& attr) const {
    if (hasAddress && mayHaveAccess(attr))
        attr.sample_type |= PERF_SAMPLE_ADDR | PERF_SAMPLE_DATA_SRC;
    if (hasLatency && mayHaveAccess(attr))
        attr.sample_type |= PERF_SAMPLE_WEIGHT;
}

}  // namespace ember
