#pragma once

#include <cstdint>
#include <vector>

namespace ember {

// One operation of a DWARF expression.
struct DwarfOperation {
    std::uint8_t opcode = 0;
    std::uint64_t first = 0;
    std::uint64_t second = 0;
    std::uint64_t position = 0;  // in the encoded expression, which is what jumps count in
};

using DwarfExpression = std::vector<DwarfOperation>;

// How to get one of the caller's values from a frame's registers, its stack, and its CFA: the canonical frame
// address, which is the stack pointer's value before the call.
struct ValueRule {
    enum class Kind : std::uint8_t { Undefined, SavedAtCfaPlus, CfaPlus, RegisterPlus, Computed };

    Kind kind = Kind::Undefined;
    std::uint8_t source = 0;  // for RegisterPlus; registers go by their DWARF numbers
    std::uint8_t target = 0;  // among a frame's saved registers, the one that this restores
    std::int32_t offset = 0;
    const DwarfExpression* expression = nullptr;  // for Computed; it gives the value, not its address
};

// One row of call frame information, reduced to what a step up the stack needs.
struct FrameRule {
    ValueRule cfa;
    ValueRule returnAddress;       // Undefined in the outermost frame
    std::vector<ValueRule> saved;  // all other registers keep their values
    bool isSignalFrame = false;    // then the "return address" is the interrupted instruction itself
};

}  // namespace ember
