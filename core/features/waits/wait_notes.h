#pragma once

#include "core/features/waits/thread_waits.h"
#include "core/features/waits/wait_places.h"

#include <QString>

namespace ember {

// Why the numbers say less than they seem to.
struct WaitNote {
    std::string code;
    QString message;
};

std::vector<WaitNote> notesOnSchedule(const Recording& recording, std::span<const ThreadWaits> threads);
std::vector<WaitNote> notesOnThreads(const Filter& filter);
std::vector<WaitNote> notesOnPlaces(std::span<const WaitPlace> places);

QString joinNotes(std::initializer_list<std::vector<WaitNote>> lists);

}  // namespace ember
