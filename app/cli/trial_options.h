// `diff --run`: its options, and recording the two commands in turns.
#pragma once

#include "app/cli/recording_options.h"
#include "core/capture/plan/record_settings.h"

namespace ember {

class TrialOptions {
public:
    void declare(Syntax& syntax);
    // Throws a UsageError if its other options were given without `--run`.
    bool isWanted() const;

    // Other outputs may be meant to go there too. Throws an Error.
    void createFolderToKeepIn() const;
    // Returns the recordings before and after. `input` says how they are loaded and filtered.
    std::array<OpenedRecording, 2> record(std::span<const Path> commands, RecordingOptions& input, Basis basis,
                                          std::optional<double> gate) const;

private:
    RecordSettings settingsFor(const Path& command, const std::optional<std::string>& event) const;

    bool m_isWanted = false;
    RecordSettings m_settings;
    std::optional<std::chrono::milliseconds> m_budget;
    bool m_ignoresFailure = false;
    Path m_keptIn;
};

}  // namespace ember
