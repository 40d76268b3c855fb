#pragma once

#include "core/symbols/module_names.h"

namespace ember {

// Adds the functions behind the names of JIT code to a module's, and parses each name only once.
class JitFunctions {
public:
    explicit JitFunctions(ModuleNames& names) : m_names(names) {}

    // The name must outlive this.
    const FunctionChain& chainOf(std::string_view name);

private:
    ModuleNames& m_names;
    HashMap<std::string_view, FunctionChain> m_chains;
};

}  // namespace ember
