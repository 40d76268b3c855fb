#include "core/capture/record/record_result.h"

#include "core/table/units.h"

namespace ember {

SampleTally& SampleTally::operator+=(const SampleTally& run) {
    recorded += run.recorded;
    needed = run.needed;
    lost += run.lost;
    wasEnabled = wasEnabled || run.wasEnabled;
    return *this;
}

bool SampleTally::explains(const Diagnostic& warning) {
    return warning.code == "lost-samples" || warning.code == "few-samples";
}

void RecordResult::warn(const char* code, const QString& cause) {
    if (!cause.isEmpty())
        warnings.push_back({code, Severity::Warning, cause});
}

void RecordResult::warnOfSamples() {
    if (samples.lost > 0)
        warn("lost-samples", Tr::tr("The recorder could not keep up, and the kernel dropped %1. Lower the sample rate "
                                    "or increase the buffer size.")
                                 .arg(formatSamples(samples.lost)));
    if (!samples.wasEnabled)
        warn("few-samples", Tr::tr("The run ended before recording was enabled, so there are no samples."));
    else if (samples.recorded < samples.needed)
        warn("few-samples", Tr::tr("Too few samples for a useful profile: %1.").arg(samples.recorded));
}

void RecordResult::warnIfShortened(const FlightWindow::Excerpt& excerpt) {
    if (excerpt.shortenedTo)
        warn("shortened", Tr::tr("The recording covers only the last %1 because at most %2 of records are buffered. "
                                 "Lower the sample rate to cover a longer time.")
                              .arg(formatDuration(*excerpt.shortenedTo), formatBytes(SlidingWindow::maxBytes)));
}

}  // namespace ember
