// What a recording lacks for the tables that pair a start with an end, and how to record it.
#pragma once

#include "core/model/recording.h"

#include <QString>

namespace ember {

enum class Paired : std::uint8_t { Locks, SystemCalls, BlockRequests };

bool isRecorded(const Recording& recording, Paired what);  // the starts, at least

struct Absence {
    QString title;
    QString explanation;
    QString command;  // which records it; empty if it was recorded, and nothing happened

    QString text() const { return command.isEmpty() ? explanation : explanation + ' ' + command; }
};

Absence whyNone(const Recording& recording, Paired what);
// Why times are missing or in doubt; mostly empty.
QString pairingNote(const Recording& recording, Paired what);

}  // namespace ember
