// The syntax of perf's `-e`.
#pragma once

#include "core/base/error.h"

#include <QStringList>

#include <vector>

namespace ember {

// An Error that points at a part of the text.
class SpecError : public Error {
public:
    SpecError(const QString& message, qsizetype partStart, qsizetype partLength)
        : Error(message), start(partStart), length(partLength) {}

    qsizetype start;
    qsizetype length;
};

struct EventSpec {
    QString event;      // `cycles`, `sched:sched_switch`, `cpu/event=0x3c/`, `r003c`, `mem:0x1000/8:w`
    QString modifiers;  // including its group's
    bool joinsPrevious = false;
    qsizetype start = 0;  // of `event` in the text that was parsed

    // `cycles` for `cycles/period=9/` and `cpu_core/cycles/`; `msr/tsc/` and `cpu/event=0xd1/` stay.
    QString plainName() const;
    QString text() const;
};

// Whether a term is a sampling setting, such as `period=9`, and not part of the encoding, such as `umask=1`.
bool isSettingTerm(const QString& term);

// From a list such as `{cycles,instructions}:u,sched:sched_switch`. Only the form is checked. Throws a SpecError.
std::vector<EventSpec> parseEventSpecs(const QString& text);
// Parses any number of such lists.
std::vector<EventSpec> parseEventWords(const QStringList& words);
// An `-e` argument for each event or group.
QStringList formatEventSpecs(const std::vector<EventSpec>& specs);

}  // namespace ember
