#pragma once

#include "core/features/waits/lock_places.h"
#include "core/table/sortable_columns.h"

namespace ember {

QString labelOf(const Lock& lock);  // its variable, or else its address

// The first column of each names the row.
SortableColumns lockColumns(const Recording& recording, std::span<const Lock> locks);
SortableColumns waiterColumns(const Recording& recording, std::span<const LockPlace> places);
SortableColumns releaserColumns(const Recording& recording, std::span<const LockPlace> places);

// For programs. `places` has an entry for each lock.
DataTable lockData(std::span<const Lock> locks);
DataTable lockStackData(const Recording& recording, std::span<const Lock> locks, std::span<const LockPlaces> places);

// For a terminal: the locks, and the chief stacks of the first few.
QString lockText(const Recording& recording, std::span<const Lock> locks, const Ownership& ownership,
                 Progress& progress);
QString lockStackText(const Recording& recording, std::span<const Lock> locks, const Ownership& ownership,
                      Progress& progress, std::size_t stacksOfEach = SIZE_MAX);

}  // namespace ember
