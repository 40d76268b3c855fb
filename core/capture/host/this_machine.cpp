#include "core/capture/host/this_machine.h"

#include "core/capture/host/kernel_probe.h"
#include "core/capture/host/perf_access.h"
#include "core/features/events/perf_list.h"

#include <QDir>
#include <QRegularExpression>

#include <linux/magic.h>
#include <sys/vfs.h>

namespace ember {
namespace {

QString contentOf(const QString& path) {
    QFile file(path);
    return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()).trimmed() : QString();
}

QSet<QString> acceptedGenericEvents() {
    QSet<QString> accepted;
    const auto tryEach = [&](perf_type_id type, const QStringList& names) {
        for (qsizetype config = 0; config < names.size(); ++config) {
            if (canOpenEvent({.type = type, .config = std::uint64_t(config)}))
                accepted.insert(names[config]);
        }
    };
    tryEach(PERF_TYPE_HARDWARE,
            {"cpu-cycles", "instructions", "cache-references", "cache-misses", "branch-instructions", "branch-misses",
             "bus-cycles", "stalled-cycles-frontend", "stalled-cycles-backend", "ref-cycles"});
    tryEach(PERF_TYPE_SOFTWARE,
            {"cpu-clock", "task-clock", "page-faults", "context-switches", "cpu-migrations", "minor-faults",
             "major-faults", "alignment-faults", "emulation-faults", "dummy", "bpf-output", "cgroup-switches"});

    const QStringList caches{"L1-dcache", "L1-icache", "LLC", "dTLB", "iTLB", "branch", "node"};
    const QStringList outcomes{"loads", "load-misses", "stores", "store-misses", "prefetches", "prefetch-misses"};
    for (unsigned cache = 0; cache < caches.size(); ++cache) {
        for (unsigned outcome = 0; outcome < outcomes.size(); ++outcome) {
            if (canOpenEvent(
                    {.type = PERF_TYPE_HW_CACHE, .config = cache | (outcome / 2) << 8U | (outcome % 2) << 16U}))
                accepted.insert(caches[cache] + '-' + outcomes[outcome]);
        }
    }
    return accepted;
}

QMap<QString, Pmu> readPmus() {
    const auto filesOf = [](const QDir& folder) {
        QMap<QString, QString> contents;
        for (const QString& name : folder.entryList(QDir::Files)) {
            if (!name.contains('.'))  // `.unit` and `.scale` only qualify an event
                contents[name] = contentOf(folder.filePath(name));
        }
        return contents;
    };
    QMap<QString, Pmu> pmus;
    for (const QFileInfo& entry :
         QDir("/sys/bus/event_source/devices").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QDir folder(entry.filePath());
        pmus[entry.fileName()] = {filesOf(folder.filePath("format")), filesOf(folder.filePath("events")),
                                  folder.exists("cpumask")};
    }
    return pmus;
}

QStringList fieldsIn(const QString& format) {
    static const QRegularExpression field(R"(\tfield:[^;]*?\b(?!common_)(\w+)(?:\[[^;]*\])?;)");
    QStringList fields;
    for (const QRegularExpressionMatch& match : field.globalMatch(format))
        fields.append(match.captured(1));
    return fields;
}

void readTracefs(const QString& folder, Machine& machine) {
    machine.tracefs = Machine::Tracefs::Readable;
    QStringList names = contentOf(folder + "/available_events").split('\n', Qt::SkipEmptyParts);
    if (QFileInfo::exists(folder + "/events/ftrace/function/id"))  // perf accepts it, though it is not listed
        names.append("ftrace:function");
    for (const QString& name : names)
        machine.tracepoints[name] =
            fieldsIn(contentOf(folder + "/events/" + QString(name).replace(':', '/') + "/format"));
    for (const char* file : {"/kprobe_events", "/uprobe_events"})
        machine.probeDefinitions += contentOf(folder + file).split('\n', Qt::SkipEmptyParts);
}

void findTracefs(Machine& machine) {
    for (const char* folder : {"/sys/kernel/tracing", "/sys/kernel/debug/tracing"}) {
        if (QFile(QString(folder) + "/available_events").open(QFile::ReadOnly)) {
            readTracefs(folder, machine);
            return;
        }
        if (struct statfs system{}; statfs(folder, &system) == 0 && system.f_type == TRACEFS_MAGIC)
            machine.tracefs = Machine::Tracefs::Unreadable;
    }
}

QString cpuId() {
    static const QRegularExpression vendorAndFamily(R"(vendor_id\s*: (\w+)\ncpu family\s*: (\d+))");
    QFile file("/proc/cpuinfo");
    const auto match = vendorAndFamily.match(file.open(QFile::ReadOnly) ? file.read(512) : QByteArray());
    return match.hasMatch() ? match.captured(1) + '-' + match.captured(2) : QString();
}

Machine::Privilege privilegeOf(const PerfAccess& access) {
    if (access.scope == PerfAccess::Scope::UserAndKernelCode)
        return access.canRecordWholeCpus ? Machine::Privilege::WholeCpus : Machine::Privilege::KernelCode;
    return access.scope == PerfAccess::Scope::UserCode ? Machine::Privilege::UserCode : Machine::Privilege::Nothing;
}

}  // namespace

Machine probeMachine() {
    const PerfAccess access = probeHost({}, Progress());
    Machine machine{.privilege = privilegeOf(access),
                    .cpuId = cpuId(),
                    .genericEvents = acceptedGenericEvents(),
                    .pmus = readPmus(),
                    .hasPerf = !access.perf.isEmpty(),
                    .hasLibtraceevent = access.hasLibtraceevent};
    findTracefs(machine);
    return machine;
}

// JSON came with perf 6.2, and some versions since have written it wrongly.
std::vector<EventInfo> askPerfForEvents(const Progress& progress) {
    for (const char* form : {"-j", "--details"}) {
        const QByteArray output = Host().run({"perf", "list", form}, progress);
        if (auto events = output.isEmpty() ? std::nullopt : parsePerfList(output))
            return std::move(*events);
    }
    return {};
}

}  // namespace ember
