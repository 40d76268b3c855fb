#pragma once

#include "core/binary/elf_symbols.h"
#include "core/binary/module_names.h"

namespace ember {

// What a recording tells of the kernel that it ran on.
struct KernelClues {
    std::string buildId;
    std::string anchorName;  // a symbol, and where it was: the kernel moves at every boot
    ProcessAddress anchorAddress{};
    Path copiedKallsyms;  // what `perf record --kcore` saved
};

// The names in the recording's kernel, from kallsyms or else from vmlinux. Any thread may read it.
class KernelSymbols {
public:
    KernelSymbols(const KernelClues& clues, const SearchPaths& paths);

    void nameKernel(ModuleNames& names) const;
    // False where kallsyms does not have the module, or has it from another boot.
    bool nameModule(const Module& module, ProcessAddress loadAddress, ModuleNames& names) const;

private:
    void tryKallsyms(const Path& path, const KernelClues& clues);
    void tryVmlinux(const KernelClues& clues, const SearchPaths& paths);
    void adopt(SymbolTable table, const KernelClues& clues);

    std::unique_ptr<const std::string> m_kallsyms;  // the table refers to this, or to m_vmlinux
    ModuleFiles m_vmlinux;
    SymbolTable m_table;
    std::uint64_t m_shift = 0;  // from the table's addresses to the recording's
    SymbolStatus m_status = SymbolStatus::Missing;
};

}  // namespace ember
