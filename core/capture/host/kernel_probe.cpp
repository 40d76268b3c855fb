#include "core/capture/host/kernel_probe.h"

#include "core/rings/kernel_access.h"

#include <QDir>

#include <sched.h>

#include <cerrno>

namespace ember {

int refusalOfEvent(const EventRequest& request) {
    perf_event_attr attr{};
    attr.size = sizeof attr;
    attr.type = request.type;
    attr.config = request.config;
    attr.sample_period = request.isSampled ? 1'000'000 : 0;
    attr.sample_type = request.hasBranchRecords ? PERF_SAMPLE_BRANCH_STACK : 0;
    attr.branch_sample_type = request.hasBranchRecords ? PERF_SAMPLE_BRANCH_ANY | PERF_SAMPLE_BRANCH_USER : 0;
    attr.disabled = true;
    attr.exclude_kernel = attr.exclude_hv = !request.includesKernel;
    const Descriptor event = KernelAccess().openEvent(attr, request.isForWholeCpu ? EventPlace{.cpu = sched_getcpu()}
                                                                                  : EventPlace{.task = 0});
    return event.isOpen() ? 0 : errno;
}

const QMap<QString, EventRequest>& genericEvents() {
    static const QMap<QString, EventRequest> all = [] {
        QMap<QString, EventRequest> events;
        const auto addEach = [&](perf_type_id type, const QStringList& names) {
            for (qsizetype config = 0; config < names.size(); ++config)
                events[names[config]] = {type, std::uint64_t(config)};
        };
        addEach(PERF_TYPE_HARDWARE,
                {"cpu-cycles", "instructions", "cache-references", "cache-misses", "branch-instructions",
                 "branch-misses", "bus-cycles", "stalled-cycles-frontend", "stalled-cycles-backend", "ref-cycles"});
        addEach(PERF_TYPE_SOFTWARE,
                {"cpu-clock", "task-clock", "page-faults", "context-switches", "cpu-migrations", "minor-faults",
                 "major-faults", "alignment-faults", "emulation-faults", "dummy", "bpf-output", "cgroup-switches"});
        const QStringList caches{"L1-dcache", "L1-icache", "LLC", "dTLB", "iTLB", "branch", "node"};
        const QStringList outcomes{"loads", "load-misses", "stores", "store-misses", "prefetches", "prefetch-misses"};
        for (unsigned cache = 0; cache < caches.size(); ++cache) {
            for (unsigned outcome = 0; outcome < outcomes.size(); ++outcome)
                events[caches[cache] + '-' + outcomes[outcome]] = {PERF_TYPE_HW_CACHE,
                                                                   cache | (outcome / 2) << 8U | (outcome % 2) << 16U};
        }
        return events;
    }();
    return all;
}

QMap<QString, Pmu> readPmus(PmuChoice choice) {
    const auto filesOf = [](const QDir& folder) {
        QMap<QString, QString> contents;
        for (const QString& name : folder.entryList(QDir::Files)) {
            if (!name.contains('.'))  // `.unit` and `.scale` only qualify an event
                contents[name] = contentOfKernelFile(folder.filePath(name));
        }
        return contents;
    };
    QMap<QString, Pmu> pmus;
    for (const QFileInfo& entry :
         QDir("/sys/bus/event_source/devices").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QDir folder(entry.filePath());
        if (choice == PmuChoice::All || !folder.exists("cpumask"))
            pmus[entry.fileName()] = {filesOf(folder.filePath("format")), filesOf(folder.filePath("events")),
                                      folder.exists("cpumask"), contentOfKernelFile(folder.filePath("type")).toUInt(),
                                      contentOfKernelFile(folder.filePath("cpus"))};
    }
    return pmus;
}

QString contentOfKernelFile(const QString& path) {
    QFile file(path);
    return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()).trimmed() : QString();
}

}  // namespace ember
