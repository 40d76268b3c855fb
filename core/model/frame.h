// What stacks are made of.
#pragma once

#include "core/base/ids.h"

#include <compare>
#include <string_view>

namespace ember {

// Any frame but code is shown in brackets, and listed under the Unknown module.
enum class FrameKind : std::uint8_t {
    // Gaps, which stand in for frames that could not be unwound.
    UnmappedAddress,  // an address in no mapping
    CopyTooShort,     // at the root: the stack went on past the bytes that were copied
    DepthLimit,       // at the root: the kernel or the CPU records no more frames
    UnwindFailed,     // at the root: no unwind information for the next frame
    UserStackLost,    // at the root: a deferred call chain never arrived
    Guest,            // code of a virtual machine, whose mappings the host does not know

    // Thread states, which end the stacks of off-CPU time and wall time.
    EstimatedStack,  // the stack above it is borrowed from the nearest sample
    Running,         // has no callers: no sample covers this time
    Preempted,
    Woken,
    Sleeping,
    Uninterruptible,

    SkippedCaller,  // a gap that frame pointers leave above a function without a frame record
    Code,
};

constexpr bool isThreadState(FrameKind kind) {
    return kind >= FrameKind::EstimatedStack && kind <= FrameKind::Uninterruptible;
}

// `[sleeping]`. Scripts match these names, so they are not translated.
std::string_view frameNameOf(FrameKind kind);

// An address in a module's code, the same in every process, or else a frame of another kind.
struct Location {
    Location() = default;
    Location(ModuleId inModule, ModuleOffset atOffset, FrameKind ofKind = FrameKind::Code)
        : module(inModule), kind(ofKind), offset(atOffset) {}

    ModuleId module{};
    FrameKind kind = FrameKind::Code;
    // For a caller it lies inside the call instruction, one byte before the return address.
    // Outside code it is 0, or the unmapped address of a branch.
    ModuleOffset offset{};

    auto operator<=>(const Location&) const = default;
};

// A restored caller whose call site is unknown is located at its function's start offset, tagged with this mark.
constexpr std::uint64_t wholeFunctionMark = std::uint64_t{0x5a5a} << 48U;

constexpr ModuleOffset wholeFunctionAt(ModuleOffset start) {
    return ModuleOffset{raw(start) | wholeFunctionMark};
}
constexpr bool isWholeFunction(ModuleOffset offset) {
    return raw(offset) >> 48U == wholeFunctionMark >> 48U;
}
constexpr ModuleOffset codeOffsetOf(ModuleOffset offset) {
    return isWholeFunction(offset) ? ModuleOffset{raw(offset) - wholeFunctionMark} : offset;
}

// A jump, call or return that the CPU took.
struct TakenBranch {
    enum class Prediction : std::uint8_t { Unknown, Right, Wrong };

    LocationId from{};
    LocationId to{};
    std::uint16_t cycles = 0;  // since the branch before it; 0 where the CPU does not count them
    Prediction prediction = Prediction::Unknown;
};

}  // namespace ember
