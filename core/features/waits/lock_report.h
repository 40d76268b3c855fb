#pragma once

#include "core/features/waits/lock_places.h"
#include "core/table/column_table.h"

namespace ember {

ColumnTable lockTable(const Recording& recording, std::vector<Lock> locks, TableStyle style = {});

enum class LockRole : std::uint8_t { Waited, Released };

// The stacks that had that role on one lock. Its rows are the LockPlaces.
ColumnTable lockStackTable(const Recording& recording, const Lock& lock, LockRole role, std::vector<LockPlace> places,
                           TableStyle style = {});

// Those of several locks, for programs and for a terminal.
DataTable lockStackData(const Recording& recording, std::span<const Lock> locks, const Ownership& ownership);
QString lockStackText(const Recording& recording, std::span<const Lock> locks, const Ownership& ownership,
                      std::size_t stacksOfEach = SIZE_MAX);

}  // namespace ember
