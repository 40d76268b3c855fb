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

QSet<QString> acceptedGenericEvents() {
    QSet<QString> accepted;
    for (const auto& [name, event] : genericEvents().asKeyValueRange()) {
        if (canOpenEvent(event))
            accepted.insert(name);
    }
    return accepted;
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
    QStringList names = contentOfKernelFile(folder + "/available_events").split('\n', Qt::SkipEmptyParts);
    if (QFileInfo::exists(folder + "/events/ftrace/function/id"))  // perf accepts it, though it is not listed
        names.append("ftrace:function");
    for (const QString& name : names)
        machine.tracepoints[name] =
            fieldsIn(contentOfKernelFile(folder + "/events/" + QString(name).replace(':', '/') + "/format"));
    for (const char* file : {"/kprobe_events", "/uprobe_events"})
        machine.probeDefinitions += contentOfKernelFile(folder + file).split('\n', Qt::SkipEmptyParts);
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
                    .pmus = readPmus(PmuChoice::All),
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
