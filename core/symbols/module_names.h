#pragma once

#include "core/base/hash_map.h"
#include "core/model/code.h"
#include "core/model/module.h"

namespace ember {

// The names of the places in one module that were hit. Its function ids are its own.
class ModuleNames {
public:
    ModuleNames(const Module& module, std::span<const ModuleOffset> offsets);

    // Each gives the one function of that name.
    FunctionId fromText(std::string_view name);
    // Namesakes are told apart by their scope: any text that differs between them.
    FunctionId fromFunction(const Function& function, std::string_view scope = {});
    FunctionId unnamed(ModuleOffset offset);

    CodeFrames takeFrames() &&;

    std::span<const ModuleOffset> offsets;        // ascending, where a perf map is to name them
    std::vector<std::vector<FunctionId>> chains;  // for each offset, caller first
    Table<FunctionId, Function> functions;
    SymbolStatus status = SymbolStatus::Found;

    // Only with DebugDetail::lines. For each offset, the lines of as many of its frames as have one.
    std::vector<std::vector<FileLine>> lines;
    Table<SourceFileId, SourceFile> files = Table<SourceFileId, SourceFile>(1);

private:
    std::string m_label;
    HashMap<std::string, FunctionId> m_byName;  // by scope and signature, and by name for the first of its overloads
};

}  // namespace ember
