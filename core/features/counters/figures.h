// Metrics that we derive from counts: CPUs used, GHz, IPC, miss rates.
#pragma once

#include "core/features/counters/slice.h"

namespace ember {

struct Figure {
    enum class Better : std::uint8_t { Neither, Lower, Higher };

    const char* key;  // in JSON and CSV
    Formula formula;
    const char* unit;  // `%`, `GHz`, or none
    Better better;
    const char* printedAs;  // a pattern for perf's names of the same ratio
    const char* untranslatedTitle;
    const char* untranslatedMeaning;

    QString title() const;
    QString meaning() const;
};

const std::vector<Figure>& allFigures();

struct FigureValue {
    const Figure* figure = nullptr;
    Slice::Result result;
    CountContext context;
    QString coreType;
    QString modifiers;
};

// Every figure that can be computed from the counts, for each slice.
std::vector<FigureValue> figuresOf(const Counts& counts);

}  // namespace ember
