#pragma once

#include "core/symbols/sources/elf_symbolizer.h"
#include "core/symbols/sources/symbol_source.h"

namespace ember {

// A program, a library or the vdso.
class ElfSource final : public SymbolSource {
public:
    using SymbolSource::SymbolSource;

    std::unique_ptr<ModuleCode> openCode(const KernelInfo& kernel, const SearchPaths& paths) const override;
    std::function<void()> preparation(const SymbolContext& context) override;
    const ModuleFiles& files(const SearchPaths& paths) override;
    std::unique_ptr<FrameRules> openUnwindRules(const Architecture& architecture, const SearchPaths& paths) override;
    std::unique_ptr<CallGraph> openCallGraph(const SearchPaths& paths) override;
    bool isStale(const SearchPaths&) const override { return m_files && m_files->wereOverwritten(); }
    void close() override;

private:
    void name(ModuleNames& names, const SymbolContext& context) override;
    const ElfSymbols& symbols(const SearchPaths& paths);

    std::optional<ModuleFiles> m_files;
    std::optional<ElfSymbols> m_symbols;
    std::optional<ElfSymbolizer> m_symbolizer;
};

// Null if there is neither a binary nor a debug file.
std::unique_ptr<ModuleCode> openElfCode(const Module& module, ModuleFiles files, const SearchPaths& paths);

}  // namespace ember
