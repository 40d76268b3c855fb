#pragma once

#include "core/capture/plan/record_settings.h"

namespace ember {

// One perf to run, less where its results go and the channel through which it is steered.
struct PerfCommand {
    enum class Kind : std::uint8_t { Record, Stat };

    Kind kind = Kind::Record;
    RecordSettings settings;  // say where it runs
    QStringList words;        // `perf record` and its options
    QStringList program;
    QStringList environment;  // NAME=VALUE, for the program alone
    bool isSteered = false;

    // `perf stat` always hands its text to us.
    bool isStreamed() const { return kind == Kind::Stat || settings.isStreamed(); }
};

// What an elevated perf runs in place of a program. Root takes no signal from us, but this ends with its input, which
// we hold, and perf ends with it.
inline QStringList elevatedWorkload() {
    return {"cat", "-"};
}

// What to attach to, as `perf record` and `perf stat` both take it.
QStringList perfTargetOptions(const RecordSettings& settings);

// A line for a shell, run where the settings have the program run and with its input.
QString withFolderAndInput(QString line, const RecordSettings& settings);

}  // namespace ember
