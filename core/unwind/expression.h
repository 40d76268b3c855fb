#pragma once

#include "core/unwind/unwind_state.h"

namespace ember {

struct Evaluation {
    std::optional<std::uint64_t> value;
    std::optional<std::uint64_t> unreadableAddress;  // set if there is no value because this could not be read
};

// Evaluates the DWARF expression of a frame rule. A malformed, endless or unsupported one gives no value.
Evaluation evaluate(const DwarfExpression& expression, const UnwindState& state, std::uint64_t cfa);

}  // namespace ember
