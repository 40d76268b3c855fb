#pragma once

#include "core/unwind/copied_thread.h"

namespace ember {

struct Evaluation {
    std::optional<std::uint64_t> value;
    std::optional<std::uint64_t> unreadableAddress;  // the reason that there is no value, if it was this
};

// Runs the DWARF expression of a frame rule. One that is malformed, endless or exotic has no value.
Evaluation evaluate(const DwarfExpression& expression, const CopiedThread& state, std::uint64_t cfa);

}  // namespace ember
