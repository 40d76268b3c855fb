#pragma once

#include "core/features/events/event_info.h"

#include <QMap>
#include <QSet>

namespace ember {

// A PMU, as in /sys/bus/event_source/devices.
struct Pmu {
    QMap<QString, QString> formats;  // a term's bits: `umask` → `config:8-15`
    QMap<QString, QString> events;   // a name's terms: `tsc` → `event=0x00`
    bool isForWholeCpus = false;
    std::uint32_t type = 0;  // for an event's attr
    QString cpus;            // of its kind of core, as a list; empty if it is on all
};

// The events that one user can use on one machine. By default nothing is known.
struct Machine {
    enum class Privilege : std::uint8_t { Nothing, UserCode, KernelCode, WholeCpus };
    enum class Tracefs : std::uint8_t { Unmounted, Unreadable, Readable };

    Privilege privilege = Privilege::Nothing;
    QString cpuId;                // `AuthenticAMD-25`: vendor and family; only on x86
    QSet<QString> genericEvents;  // the hardware, cache and software events that the kernel accepts
    QMap<QString, Pmu> pmus;

    Tracefs tracefs = Tracefs::Unmounted;
    QMap<QString, QStringList> tracepoints;  // with their fields
    QStringList probeDefinitions;            // the lines of kprobe_events and uprobe_events

    bool hasPerf = false;
    bool hasLibtraceevent = true;  // perf needs it for tracepoints and probes
    std::vector<EventInfo> listedByPerf;

    bool hasCounters() const { return genericEvents.contains("cpu-cycles"); }
    Unavailability tracefsUnavailability() const {
        if (tracefs == Tracefs::Readable)
            return Unavailability::None;
        return tracefs == Tracefs::Unmounted ? Unavailability::TracefsUnmounted : Unavailability::TracefsUnreadable;
    }
};

}  // namespace ember
