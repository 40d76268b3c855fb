#pragma once

#include "core/symbols/elf/elf_symbols.h"

#include <map>
#include <mutex>

namespace ember {

// In hex; empty if it has none.
std::string runningKernelBuildId();

// What a recording says about the kernel that it ran on.
struct KernelInfo {
    std::string buildId;
    std::string refRelocSymbol;  // perf's ref_reloc_sym, whose address gives the KASLR offset
    ProcessAddress refRelocAddress{};
    Path kcoreFolder;                             // where `perf record --kcore` saved kallsyms and kcore
    Path vmlinux;                                 // where perf found the kernel's file, if it did
    std::shared_ptr<const std::string> kallsyms;  // if the recording itself has them

    // The path of this recording's cached kallsyms. Empty if it has neither a start time nor a build id.
    Path cachedKallsyms(const RecordingSite& site) const;
    bool isOfRunningKernel(const RecordingSite& site) const;
    // The offset from a symbol table's addresses to the recording's; 0 without a reference symbol.
    std::uint64_t kaslrOffsetFrom(const SymbolTable& table) const;
    ModuleFiles findVmlinux(const SearchPaths& paths) const;
};

// The symbols of the recording's kernel, from kallsyms or else from vmlinux. Any thread may read it.
class KernelSymbols {
public:
    KernelSymbols(const KernelInfo& info, const SearchPaths& paths);
    KernelSymbols(const KernelInfo& info, const Path& kallsymsFile) { tryKallsyms(kallsymsFile, info); }

    const SymbolTable& table() const { return m_table; }
    std::uint64_t kaslrOffset() const { return m_kaslrOffset; }
    SymbolStatus status() const { return m_status; }
    // The symbol at an offset in the kernel's image.
    const Symbol* inKernel(ModuleOffset offset) const;
    // The same for the image, or for a kernel module that was loaded at `loadAddress`.
    const Symbol* find(const Module& module, ProcessAddress loadAddress, ModuleOffset offset) const;
    static std::string_view nameOf(const Symbol& symbol);

private:
    void tryKallsyms(const Path& path, const KernelInfo& info);
    void adoptKallsyms(std::shared_ptr<const std::string> text, const KernelInfo& info);
    void adopt(SymbolTable table, const KernelInfo& info);

    std::shared_ptr<const std::string> m_kallsyms;  // the table refers to this, or to m_vmlinux
    ModuleFiles m_vmlinux;
    SymbolTable m_table;
    std::map<std::string_view, std::uint64_t> m_moduleStarts;  // by tag, as in `[snd_hda]`
    std::uint64_t m_kaslrOffset = 0;                           // from the table's addresses to the recording's
    SymbolStatus m_status = SymbolStatus::Missing;
};

// A recording's kernel. Its symbols are slow to read, so they are loaded once, on first use by any thread.
class RecordedKernel {
public:
    explicit RecordedKernel(KernelInfo info) : m_info(std::move(info)) {}

    const KernelInfo& info() const { return m_info; }
    const KernelSymbols& symbols(const SearchPaths& paths) {
        const std::scoped_lock lock(m_mutex);
        return m_symbols ? *m_symbols : m_symbols.emplace(m_info, paths);
    }

private:
    KernelInfo m_info;
    std::mutex m_mutex;
    std::optional<KernelSymbols> m_symbols;
};

}  // namespace ember
