#pragma once

#include "core/base/hash_map.h"
#include "core/model/module.h"
#include "core/model/names.h"

namespace ember {

// The names of the places in one module that were hit. Its function ids are its own.
class ModuleNames {
public:
    ModuleNames(const Module& module, std::span<const ModuleOffset> offsets);

    // Each gives the one function of that name.
    FunctionId fromSymbol(std::string_view symbol);
    FunctionId fromText(std::string_view name);
    FunctionId fromFunction(Function function);
    FunctionId unnamed(ModuleOffset offset);

    std::span<const ModuleOffset> offsets;        // ascending
    std::vector<std::vector<FunctionId>> chains;  // for each offset, caller first
    Table<FunctionId, Function> functions;
    SymbolStatus status = SymbolStatus::Found;

private:
    std::string m_label;
    HashMap<std::string, FunctionId> m_bySymbol;
    HashMap<std::string, FunctionId> m_byName;  // by signature, and by name for the first of its overloads
};

}  // namespace ember
