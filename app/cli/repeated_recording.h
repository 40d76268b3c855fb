// Runs a Repeater to its end, for `record --repeat` and `diff --run`.
#pragma once

#include "app/options/syntax.h"
#include "core/capture/repeat/repeater.h"

namespace ember {

Option repeatOption(std::optional<int>& runs, const QString& help);
Option warmUpOption(std::optional<int>& warmUps, int byDefault);

enum class ProgramStreams : std::uint8_t {
    Shared,  // with our terminal
    Hidden,  // its input is empty, and its output is shown only if it fails
};

// Ctrl-C keeps the rounds so far. Throws an Error if there are none.
std::vector<RecordResult> recordRepeatedly(const std::vector<Preflight>& commands, Repeater::Plan plan,
                                           ProgramStreams streams);

}  // namespace ember
