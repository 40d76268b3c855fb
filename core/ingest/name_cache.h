#pragma once

#include "core/symbols/sources/symbol_source.h"

#include <map>
#include <mutex>

namespace ember {

// Keeps symbol tables from one load to the next, for a live view that loads much the same every second.
// All its loads must have the same options and be of one machine. They take turns.
class NameCache {
public:
    // Held for the whole of a load's naming. Modules that have not been hit for a while are closed.
    std::unique_lock<std::mutex> beginLoad();
    // For one thread of that load.
    SymbolSource& sourceOf(const Module& module, const FirstMapping& mapping, const SearchPaths& paths);

    std::optional<RecordedKernel> kernel;

private:
    struct OpenModule {
        Module module;
        FirstMapping mapping;
        std::unique_ptr<SymbolSource> source;
        int lastLoad = 0;
    };

    std::mutex m_loadMutex;
    std::mutex m_moduleMutex;
    std::map<std::tuple<std::string, std::string, std::uint64_t, std::uint32_t>, OpenModule> m_modules;
    int m_loads = 0;
};

}  // namespace ember
