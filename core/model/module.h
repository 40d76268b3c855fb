#pragma once

#include "core/model/frame.h"

#include <array>
#include <filesystem>
#include <string>
#include <string_view>

namespace ember {

enum class ModuleKind : std::uint8_t {
    Unknown,       // stands in where no module is known, and for the frames that are not code
    File,          // a program or library
    Vdso,          //
    Kernel,        // its offsets are run-time addresses
    KernelModule,  // also BPF programs
    Jit,           // generated code; its offsets are run-time addresses, or those of a jitdump file
    Text,          // the frames of a text input, which names no modules
    Script,        // an interpreter's functions, which the recording itself describes; an offset stands for a line
};

// What other code may ask about a kind of module. Its symbols and code come from its SymbolSource.
struct ModuleTraits {
    bool hasCode = false;      // its offsets are those of machine code
    bool hasFile = false;      // its path is a file's, whose name is the same in every run
    bool isInKernel = false;   //
    bool isGenerated = false;  // JIT code: its offsets and path differ from run to run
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
    bool isScript() const { return kind == ModuleKind::Script; }
    bool isVdso() const { return kind == ModuleKind::Vdso; }
    bool hasOnlyNames() const { return !hasCode() && !isUnknown(); }
    bool isKernelImage() const { return isInKernel() && !hasFile(); }
    bool isBinary() const { return hasFile() && !isInKernel(); }  // a program or library
    bool isProgram() const { return isBinary() && !isSharedLibrary(); }
    bool isSharedLibrary() const { return name().ends_with(".so") || name().find(".so.") != std::string_view::npos; }
};

// Whether it is in a distribution's folders, whose files are replaced, not overwritten, and often match a container's.
inline bool isPackaged(const std::filesystem::path& path) {
    const std::string& text = path.native();
    return (text.starts_with("/usr/") && !text.starts_with("/usr/local/")) || text.starts_with("/lib/") ||
           text.starts_with("/lib64/") || text.starts_with("/bin/") || text.starts_with("/sbin/");
}

}  // namespace ember
