// Tables of lines and of branches.
#pragma once

#include "core/features/source/branch_costs.h"
#include "core/features/source/line_costs.h"
#include "core/table/cost_columns.h"

namespace ember {

struct LineReport {
    const Recording& recording;
    EventId event;

    DataTable data(std::span<const LineCost> lines) const;
    std::vector<TextColumn> columns(std::span<const LineCost> lines, Weight all, const ReportStyle& style) const;
};

// One end of a branch.
struct BranchEnd {
    Location location;
    FunctionId function{};  // the innermost
    SourceLine line;

    // `parse (lexer.c:41)`, or with the offset in its module where there is no line.
    QString label(const Recording& recording, qsizetype nameLength) const;
};

struct BranchRow {
    BranchCost cost;
    BranchEnd from;
    BranchEnd to;
};

// The most often taken branches of some samples.
enum class BranchOrder : std::uint8_t { Count, Mispredicted, MeanCycles };
inline constexpr std::array branchOrderNames{"count", "mispredicted", "mean_cycles"};

struct BranchReport {
    std::vector<BranchRow> rows;
    std::size_t omitted = 0;
    std::uint64_t all = 0;  // the count of every branch

    // A limit of 0 is none. Throws an Error if the event has no branch records.
    static BranchReport make(const Recording& recording, const Selection& selection, std::size_t limit,
                             Progress& progress, BranchOrder order = BranchOrder::Count);

    DataTable data(const Recording& recording) const;
    std::vector<TextColumn> columns(const Recording& recording, const ReportStyle& style) const;
};

// Each is empty where the CPU does not tell.
QString mispredictedShare(const BranchCost& cost);
QString meanCycles(const BranchCost& cost);

// How to read the counts of this event's branches.
QString branchNote(const Event& event);

}  // namespace ember
