// Tells `perf script`'s text from other text, and its samples from the stray lines among them.
#pragma once

#include "core/base/byte_reader.h"
#include "core/formats/perf_script/script_lines.h"

namespace ember {

// The fields that the samples of one text all have. Periods and CPUs differ from event to event.
struct ScriptLayout {
    bool hasName = false;
    bool hasId = false;
    bool hasTime = false;
    bool hasEvent = false;

    // Nothing if `start`, the first bytes of an input, is not perf script's.
    static std::optional<ScriptLayout> of(Bytes start);
    static ScriptLayout of(const ScriptHeader& header);

    // A line that does not fit may still start a sample, if frames follow it.
    bool fits(const ScriptHeader& header) const;

    auto operator<=>(const ScriptLayout&) const = default;
};

// Whether a line that does not start with a tab, as in pasted text, is a frame and no sentence that starts with `add`.
bool isPastedFrame(std::string_view line);
// The fields that follow a call chain on a line of their own, as with `-F +insn`.
bool isAfterChain(std::string_view line);

}  // namespace ember
