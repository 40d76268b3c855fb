#pragma once

#include "core/symbols/kernel/kernel_symbols.h"
#include "core/symbols/sources/elf_names.h"

#include <map>
#include <mutex>

namespace ember {

// Keeps symbol tables from one load to the next, for a live view that loads much the same every second.
// All its loads must have the same options and be of one machine. They take turns.
class NameCache {
public:
    struct OpenModule {
        ModuleFiles files;
        std::optional<ElfNamer> namer;
        std::vector<std::filesystem::file_time_type> writeTimes;
        int lastLoad = 0;
    };

    // Held for the whole of a load's naming. Modules that have not been hit for a while are closed.
    std::unique_lock<std::mutex> beginLoad();
    // For one thread of that load; without a namer if it is new.
    OpenModule& at(const Module& module, const Inode& inode);

    std::optional<KernelSymbols> kernel;

private:
    std::mutex m_loadMutex;
    std::mutex m_moduleMutex;
    std::map<std::tuple<std::string, std::string, std::uint64_t, std::uint32_t>, OpenModule> m_modules;
    int m_loads = 0;
};

}  // namespace ember
