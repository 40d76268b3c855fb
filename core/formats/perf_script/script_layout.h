// Tells `perf script`'s text from other text, and its samples from the stray lines among them.
#pragma once

#include "core/base/byte_reader.h"
#include "core/formats/perf_script/script_lines.h"

namespace ember {

// The fields that all samples of one text have. Period and CPU are not among them, since they vary by event.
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

// Whether a line without a leading tab, as in pasted text, is a frame and not a sentence starting with, say, `add`.
bool isPastedFrame(std::string_view line);
// The fields that follow a call chain on a line of their own, as with `-F +insn`.
bool isAfterChain(std::string_view line);

}  // namespace ember
