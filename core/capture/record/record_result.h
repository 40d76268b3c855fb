// What came of recording.
#pragma once

#include "core/base/diagnostic.h"
#include "core/capture/record/flight_window.h"
#include "core/heap/heap_tick.h"

namespace ember {

// Of one run, or of several together.
struct SampleTally {
    int recorded = 0;  // a run is counted only until it has enough
    int needed = 0;    // for a useful profile
    std::uint64_t lost = 0;
    bool wasEnabled = false;  // a run may end before its delay does

    SampleTally& operator+=(const SampleTally& run);
    static bool explains(const Diagnostic& warning);
};

struct RecordResult {
    QString path;                      // of the recording; empty if there is none
    QString failure;                   // why there is none
    std::vector<Diagnostic> warnings;  // such as that the program failed
    SampleTally samples;
    std::optional<HeapTotals> heap;  // of a single run

    void warn(const char* code, const QString& cause);  // unless it is empty
    void warnOfSamples();
    void warnIfShortened(const FlightWindow::Excerpt& excerpt);
};

}  // namespace ember
