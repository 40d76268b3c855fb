#pragma once

#include "core/base/ids.h"

#include <array>
#include <compare>
#include <string>
#include <string_view>

namespace ember {

enum class ModuleKind : std::uint8_t {
    Unknown,       // stands in where no module is known; its offsets are Gap values, or a branch's address
    File,          // a program or library
    Vdso,          //
    Kernel,        // its offsets are run-time addresses
    KernelModule,  // also BPF programs
    Jit,           // generated code; its offsets are run-time addresses, or those of a jitdump file
    Text,          // the frames of a text input, which names no modules
};

// What the rest of the code may ask about a kind of module. Its names and code come from its SymbolSource.
struct ModuleTraits {
    bool hasCode = false;      // its offsets are those of machine code
    bool hasFile = false;      // its path is a file's, whose name is the same in every run
    bool isInKernel = false;   //
    bool isGenerated = false;  // at run time, so that its offsets and its path differ from run to run
};

// By ModuleKind.
inline constexpr std::array moduleTraits{
    ModuleTraits{},
    ModuleTraits{.hasCode = true, .hasFile = true},
    ModuleTraits{.hasCode = true},
    ModuleTraits{.hasCode = true, .isInKernel = true},
    ModuleTraits{.hasCode = true, .hasFile = true, .isInKernel = true},
    ModuleTraits{.hasCode = true, .isGenerated = true},
    ModuleTraits{},
};

struct Module {
    ModuleKind kind = ModuleKind::Unknown;
    std::string path;     // as recorded
    std::string buildId;  // in hex; empty if none was recorded

    std::string_view name() const { return std::string_view(path).substr(path.rfind('/') + 1); }

    bool hasCode() const { return moduleTraits.at(raw(kind)).hasCode; }
    bool hasFile() const { return moduleTraits.at(raw(kind)).hasFile; }
    bool isInKernel() const { return moduleTraits.at(raw(kind)).isInKernel; }
    bool isGenerated() const { return moduleTraits.at(raw(kind)).isGenerated; }

    bool isUnknown() const { return kind == ModuleKind::Unknown; }
    bool isVdso() const { return kind == ModuleKind::Vdso; }
    bool hasOnlyNames() const { return !hasCode() && !isUnknown(); }
    bool isKernelImage() const { return isInKernel() && !hasFile(); }
    bool isBinary() const { return hasFile() && !isInKernel(); }  // a program or library
    bool isProgram() const { return isBinary() && !isSharedLibrary(); }
    bool isSharedLibrary() const { return name().ends_with(".so") || name().find(".so.") != std::string_view::npos; }
};

// A place in a module's code, the same in every process. For a caller it lies inside the call instruction,
// one byte before the return address.
struct Location {
    ModuleId module{};
    ModuleOffset offset{};

    auto operator<=>(const Location&) const = default;
};

// A caller that a stack skipped can be known while the place of its call is not. Its location is then the offset of the
// function in a program or library, with a mark.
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

// Why a stack has a `[…]` frame in place of real ones. Each is a location in the Unknown module.
enum class Gap : std::uint8_t {
    UnmappedAddress,  // an address in no mapping
    CopyTooShort,     // at the root: the stack went on past the bytes that perf copied
    DepthLimit,       // at the root: the kernel or the CPU records no more frames
    UnwindFailed,     // at the root: nothing tells where the next frame's caller is
    UserStackLost,    // at the root: a deferred call chain never arrived
    Guest,            // code of a virtual machine, whose mappings the host does not know
    // These end the stacks of off-CPU time and wall time.
    EstimatedPlace,  // the frames below are only those of the nearest sample
    Running,         // alone: no sample says where
    Preempted,
    Woken,
    Sleeping,
    Uninterruptible,

    SkippedCaller,  // above a function that has no frame record, so that the chain of frame pointers misses its caller
};

constexpr bool tellsState(Gap gap) {
    return gap >= Gap::EstimatedPlace && gap <= Gap::Uninterruptible;
}

inline Gap gapOf(ModuleOffset offset) {
    return raw(offset) <= raw(Gap::SkippedCaller) ? Gap(raw(offset)) : Gap::UnmappedAddress;
}

}  // namespace ember
