// Source and machine code that are embedded in the input, so that no binary is needed.
#pragma once

#include "core/base/hash_map.h"
#include "core/model/code.h"

#include <map>

namespace ember {

struct EmbeddedSource {
    std::string text;          // lines that were not embedded are empty
    bool isUncertain = false;  // the file was newer than the binary
};

// The stored results of a module's ModuleCode.
struct EmbeddedModule {
    Table<FunctionId, Function> functions;
    Table<SourceFileId, SourceFile> files = Table<SourceFileId, SourceFile>(1);
    std::map<ModuleOffset, std::vector<CodeFrame>> frames;
    std::map<ModuleOffset, std::vector<CodePiece>> bodies;  // by the offset of the first piece
    std::map<std::uint64_t, ModuleOffset> offsets;          // of the addresses that the bodies jump to
    std::map<std::string, EmbeddedSource> sources;          // by path
};

// Builds an EmbeddedModule, interning functions and files.
class EmbeddedModuleBuilder {
public:
    FunctionId add(const Function& function);
    SourceFileId add(const SourceFile& file);
    void add(std::span<const ModuleOffset> offsets, const CodeFrames& frames);
    void add(const EmbeddedModule& other);

    EmbeddedModule& module() { return m_module; }

private:
    EmbeddedModule m_module;
    HashMap<std::string, FunctionId> m_functions;
    HashMap<std::string, SourceFileId> m_files{{"", SourceFileId::Unknown}};
};

class EmbeddedCode final : public CodeSource {
public:
    explicit EmbeddedCode(Table<ModuleId, EmbeddedModule> modules) : m_modules(std::move(modules)) {}

    void read(ModuleId module, Progress& progress, const std::function<void(ModuleCode&)>& use) const override;

private:
    Table<ModuleId, EmbeddedModule> m_modules;
};

}  // namespace ember
