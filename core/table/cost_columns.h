#pragma once

#include "core/model/recording.h"
#include "core/table/tables.h"

namespace ember {

struct ReportStyle {
    bool showsTotal = true;
    bool showsSamples = false;
    qsizetype nameLength = 0;  // longer names of functions are shortened; 0 keeps them whole
};

// For a terminal: the weights in their unit, and then as percentages of `all`.
void addCostColumns(std::vector<TextColumn>& columns, const QString& title, const Event& event,
                    std::span<const Weight> weights, Weight all);

// `CPU time: 6.03 s in 24,113 samples`
QString summarize(const Recording& recording, EventId event, Weight weight, std::uint64_t samples);

}  // namespace ember
