#pragma once

#include "core/unwind/frame_rule.h"

#include <optional>
#include <string_view>

namespace ember {

// All that unwinding knows of one kind of CPU. Registers go by their DWARF numbers.
struct Architecture {
    static constexpr int maxRegisters = 33;
    static constexpr std::uint8_t ignored = UINT8_MAX;

    std::uint8_t wordSize = 0;
    std::uint8_t stackPointer = 0;
    std::uint8_t programCounter = 0;                   // the last register
    std::vector<std::uint8_t> registerOfPerfBit;       // for each bit of perf's register mask
    std::uint64_t codeAddressMask = ~std::uint64_t{};  // clears pointer authentication bits and the Thumb bit
    std::vector<std::uint64_t> narrowerMasks;  // for kernels with fewer address bits, which leave more to the PAC
    std::optional<std::uint8_t> linkRegister;  // where a call leaves its return address, if not on the stack

    // For code without call frame information.
    FrameRule atFunctionEntry;
    std::optional<FrameRule> withFramePointer;
    std::optional<FrameRule> inSignalTrampoline;
    std::string_view signalTrampolineCode;
    std::string_view fiberEntryCode;  // the start of glibc's function to which a `makecontext` fiber returns

    bool returnsToLinkRegister(const FrameRule& rule) const;
    // Whether the frame pointer is still the caller's, so that a frame pointer chain skips the caller.
    bool lacksFrameRecord(const FrameRule& rule) const;

    // Chosen by the recording, never by this machine. `machine` is what `uname -m` said; without it, perf's register
    // mask decides. A 32-bit process has its own architecture. Null if it is not supported.
    static const Architecture* of(std::string_view machine, std::uint64_t registerMask, bool is32Bit);
};

}  // namespace ember
