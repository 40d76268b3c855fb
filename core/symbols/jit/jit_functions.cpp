#include "core/symbols/jit/jit_functions.h"

#include "core/runtimes/jit_names.h"

namespace ember {

const FunctionChain& JitFunctions::chainOf(std::string_view name) {
    FunctionChain& chain = m_chains[name];
    if (chain.empty()) {
        for (const Function& function : functionsOfJitName(name))
            chain.push_back(m_names.fromFunction(function, jitIdentityOf(function)));
    }
    return chain;
}

}  // namespace ember
