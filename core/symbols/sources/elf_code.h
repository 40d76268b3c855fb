#pragma once

#include "core/symbols/sources/elf_names.h"

namespace ember {

// The code of a module that has an ELF file, or at least its debug file.
class ElfCode final : public ModuleCode {
public:
    ElfCode(Module module, ModuleFiles files, const SearchPaths& paths);

    CodeFrames framesAt(std::span<const ModuleOffset> offsets, const Progress& progress) override;
    std::vector<CodePiece> functionAt(ModuleOffset offset) override;
    std::optional<ModuleOffset> offsetOf(std::uint64_t address) const override;

    bool isOutdated() const override { return m_files.writeTimes() != m_writeTimes; }
    std::optional<std::filesystem::file_time_type> buildTime() const override;
    Path downloadSource(const std::string& path, Progress& progress) const override;

private:
    Module m_module;
    ModuleFiles m_files;
    ElfNamer m_namer;
    std::vector<std::filesystem::file_time_type> m_writeTimes;
    bool m_usesDebuginfod;
};

}  // namespace ember
