// The figures and tables of the Memory page and of the `memory` command.
#pragma once

#include "core/features/memory/memory_usage.h"
#include "core/heap/heap_tick.h"
#include "core/table/column_table.h"

namespace ember {

struct MemoryFigure {
    std::string key;  // in JSON
    QString title;
    QString explanation;
    Weight value = 0;
    std::optional<Weight> error;  // only of an estimate
    QString text;
    QString detail;  // its error, and its time or share
};

// Only those that the recording has.
std::vector<MemoryFigure> memoryFiguresOf(const Profile& profile, MemoryKind kind, Progress& progress);

QString summarizeHeap(const HeapTotals& totals);  // in one line

// Its rows are MemoryOwnerIds, by descending peak. A measure's key is its word. The tables must not outlive the usage.
ColumnTable ownerTable(const Recording& recording, const MemoryUsage& usage, TableStyle style = {});
ColumnTable sizeTable(const Recording& recording, MemoryKind kind, std::vector<SizeClass> classes);
// With the highest point in each of at most so many slices of the time; 0 keeps all points.
ColumnTable historyTable(const Recording& recording, const MemoryUsage& usage, std::size_t slices);

QString sizeClassLabel(std::uint64_t size);  // `4 KiB`

}  // namespace ember
