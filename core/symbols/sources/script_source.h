#pragma once

#include "core/perfdata/script_records.h"
#include "core/symbols/sources/symbol_source.h"

#include <mutex>

namespace ember {

// The interpreted functions that a recording describes. A live one adds more while its snapshots read them.
class ScriptFunctions {
public:
    void add(ScriptFunctionRecord function);
    std::optional<ScriptFunctionRecord> find(std::uint32_t number) const;

private:
    mutable std::mutex m_mutex;
    HashMap<std::uint32_t, ScriptFunctionRecord> m_functions;
};

// The module's offsets are the addresses of ScriptLines, and its mapping has the functions.
std::unique_ptr<SymbolSource> makeScriptSource(const Module& module, const FirstMapping& mapping);

}  // namespace ember
