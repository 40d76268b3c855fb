#pragma once

#include <cstdint>
#include <vector>

namespace ember {

// One operation of a DWARF expression.
struct DwarfOperation {
    std::uint8_t opcode = 0;
    std::uint64_t first = 0;
    std::uint64_t second = 0;
    std::uint64_t position = 0;  // in the encoded expression; jumps refer to it
};

using DwarfExpression = std::vector<DwarfOperation>;

// How to get one of the caller's values from a frame's registers, its stack, and its CFA: the canonical frame
// address, which is the stack pointer's value before the call.
struct ValueRule {
    enum class Kind : std::uint8_t { Undefined, SavedAtCfaPlus, CfaPlus, RegisterPlus, Computed };

    Kind kind = Kind::Undefined;
    std::uint8_t source = 0;  // for RegisterPlus; registers go by their DWARF numbers
    std::uint8_t target = 0;  // the register that it restores
    std::int32_t offset = 0;
    const DwarfExpression* expression = nullptr;  // for Computed; it gives the value, not its address

    static ValueRule registerPlus(std::uint8_t source, std::int32_t offset) {
        return {.kind = Kind::RegisterPlus, .source = source, .offset = offset};
    }
    static ValueRule savedAt(std::int32_t offset) {  // for a return address
        return {.kind = Kind::SavedAtCfaPlus, .target = UINT8_MAX, .offset = offset};
    }
};

struct SavedRegister {
    std::uint8_t number = 0;
    std::int32_t offset = 0;  // from the CFA
};

// One row of call frame information, reduced to what unwinding needs. Unlisted registers keep their values.
struct FrameRule {
    ValueRule cfa;
    ValueRule returnAddress;  // Undefined in the outermost frame
    std::vector<SavedRegister> saved;
    std::vector<ValueRule> derived;  // the few registers that are not simply on the stack
    bool isSignalFrame = false;      // then the "return address" is the interrupted instruction itself
    bool isPlain = false;  // the frame has a fixed size and holds the return address, so no other register matters
    // In HotSpot's interpreter, where the frame has its bytecode pointer, in bytes from its frame pointer; else 0.
    std::int16_t bytecodeSlot = 0;
    bool isBytecode = false;      // what that points at. It is no machine code, and its CFA is undefined
    bool hasFrameRecord = false;  // even though `cfa` does not use the frame pointer
    bool switchesStack = false;   // the frame pointer leads to callers on another stack; such a rule is never plain
    // Such a switch was called from a prologue, so the frame pointer skips two callers. Their stack is about to move.
    bool growsStack = false;
    // Called through a switch that has no frame, this code knows the caller that the switch skips. This is how far
    // that caller's return address is from here; 0 if unknown.
    std::int32_t toSkippedCaller = 0;
};

}  // namespace ember
