#pragma once

#include "core/model/module.h"
#include "core/model/names.h"
#include "core/symbols/elf/elf_file.h"
#include "core/symbols/mapped_file.h"
#include "core/symbols/search_paths.h"

namespace ember {

class GoTable;

// A module's files, each of the right build. Either may be null; `debug` is also null if `binary` is not stripped.
struct ModuleFiles {
    std::unique_ptr<ElfFile> binary;
    std::unique_ptr<ElfFile> debug;
    SymbolStatus status = SymbolStatus::Missing;
    ModuleOffset firstCodeOffset{};
    std::optional<std::uint64_t> kaslrOffset;  // for vmlinux: recorded address minus link-time address
    std::shared_ptr<const GoTable> goTable;    // in `binary`, if that has Go code

    static ModuleFiles find(const Module& module, const FirstMapping& mapping, const SearchPaths& paths);

    // The files that are not null, `debug` first.
    std::vector<const ElfFile*> all() const;
    // The mtimes of the files that are still on disk. They are mapped, so a rewritten one must be opened again.
    std::vector<std::filesystem::file_time_type> writeTimes() const;
    bool wereOverwritten() const;
    std::optional<ElfAddress> addressOf(ModuleOffset offset) const;
    std::optional<ModuleOffset> offsetOf(ElfAddress address) const;  // only with `binary`
};

}  // namespace ember
