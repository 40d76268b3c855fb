#pragma once

#include "core/symbols/elf/elf_symbols.h"
#include "core/symbols/module_names.h"

#include <map>

namespace ember {

// What a recording tells of the kernel that it ran on.
struct KernelClues {
    std::string buildId;
    std::string anchorName;  // a symbol, and where it was: the kernel moves at every boot
    ProcessAddress anchorAddress{};
    Path copiedProc;  // where `perf record --kcore` saved kallsyms and kcore
    Path vmlinux;     // where perf found the kernel's file, if it did

    // Where this recording's own copy of kallsyms is kept. Empty if nothing tells it from other recordings.
    Path keptKallsyms(const RecordingSite& site) const;
    bool isOfRunningKernel(const RecordingSite& site) const;
    // From the addresses in a table of the kernel's symbols to the recording's; 0 where the anchor is lacking.
    std::uint64_t shiftFrom(const SymbolTable& table) const;
    ModuleFiles findVmlinux(const SearchPaths& paths) const;
};

// The names in the recording's kernel, from kallsyms or else from vmlinux. Any thread may read it.
class KernelSymbols {
public:
    KernelSymbols(const KernelClues& clues, const SearchPaths& paths);
    KernelSymbols(const KernelClues& clues, const Path& kallsyms) { tryKallsyms(kallsyms, clues); }

    const SymbolTable& table() const { return m_table; }
    std::uint64_t shift() const { return m_shift; }
    // The symbol at a place in the kernel, or in the module that was loaded at an address.
    const Symbol* inKernel(ModuleOffset offset) const;
    const Symbol* inModule(const Module& module, ProcessAddress loadAddress, ModuleOffset offset) const;
    static std::string_view nameOf(const Symbol& symbol);

    void nameKernel(ModuleNames& names) const;
    // False where kallsyms does not have the module, or has it from another boot.
    bool nameModule(const Module& module, ProcessAddress loadAddress, ModuleNames& names) const;

private:
    void tryKallsyms(const Path& path, const KernelClues& clues);
    void adopt(SymbolTable table, const KernelClues& clues);

    std::unique_ptr<const std::string> m_kallsyms;  // the table refers to this, or to m_vmlinux
    ModuleFiles m_vmlinux;
    SymbolTable m_table;
    std::map<std::string_view, std::uint64_t> m_moduleStarts;  // by tag, as in `[snd_hda]`
    std::uint64_t m_shift = 0;                                 // from the table's addresses to the recording's
    SymbolStatus m_status = SymbolStatus::Missing;
};

}  // namespace ember
