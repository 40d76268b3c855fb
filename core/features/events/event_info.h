#pragma once

#include "core/base/ids.h"
#include "core/base/language.h"

#include <QStringList>

class QJsonValue;

namespace ember {

enum class Category : std::uint8_t { Hardware, Cache, Software, Pmu, Vendor, Tracepoint, Probe, Metric, Heap };

inline constexpr std::array categoryWords{"hardware",   "cache", "software", "pmu", "vendor",
                                          "tracepoint", "probe", "metric",   "heap"};

// One text in each language.
struct LocalizedText {
    std::array<QString, languages.size()> byLanguage;

    static LocalizedText of(const QJsonValue& byCode);

    const QString& in(Language language = currentLanguage()) const { return byLanguage.at(raw(language)); }
    bool isEmpty() const { return in(Language::English).isEmpty(); }
};

// Why an event cannot be counted on a machine.
enum class Unavailability : std::uint8_t {
    None,
    Forbidden,        // this user may not count any event
    NeedsKernelMode,  // it happens in the kernel, which this user may not observe
    NeedsWholeCpus,   // it can only be counted system-wide
    NoCounters,
    NotOnThisCpu,
    NotInThisKernel,
    TracefsUnmounted,
    TracefsUnreadable,
    UndefinedProbe,
    NoPerf,           // only perf can resolve the name
    NoLibtraceevent,  // perf was built without it
};

// An event or a metric, as the catalogue has it.
struct EventInfo {
    enum class Author : std::uint8_t {
        Us,
        Perf,    // only in English
        Nobody,  // `what` describes only its topic or group
    };

    QString name;
    QStringList aliases;
    Category category{};
    QStringList groups;  // its subsystem, PMU or topic, or a metric's groups

    Author author = Author::Us;
    LocalizedText what;
    LocalizedText use;   // when to record it
    LocalizedText high;  // what a high value suggests
    QString keywords;

    QString formula;
    QString encoding;  // `event=0x14,umask=0x1`, or a probe's definition
    QStringList fields;
    QString vendor;   // `Arm`, `AMD`, `Intel`
    QString rawCode;  // `r0729`, by which it can be recorded where perf lacks its name
    QString cpu;      // the Machine::cpuId on which that code has this meaning

    Unavailability unavailability = Unavailability::None;
    bool canBeSampled = true;  // or only counted
    bool needsRawCode = false;

    QString spec() const;  // for `-e`, on the catalogue's machine
};

// What people want to find out, by the words that they search for, and the Record dialog's question for it.
struct Goal {
    QString question;  // as `--question` takes it
    QStringList words;
    LocalizedText advice;
};

}  // namespace ember
