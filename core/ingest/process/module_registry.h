#pragma once

#include "core/symbols/elf/elf_symbols.h"
#include "core/unwind/module_rules.h"
#include "core/unwind/unwind.h"

#include <atomic>
#include <deque>
#include <map>
#include <mutex>

namespace ember {

// A function that the recording names by itself: a BPF program, or an entry of a jitdump file.
struct RecordedSymbol {
    ModuleOffset offset{};
    std::uint64_t size = 0;
    std::string name;
};

// A module while the recording loads.
struct LoadingModule {
    struct Place {
        CodeFacts facts;
        bool isRuleKnown = false;
    };

    ModuleId id{};
    Module module;
    FirstMapping firstMapping;
    std::vector<RecordedSymbol> recordedSymbols;  // the reader's, until all samples are read

    std::mutex mutex;  // for the rest, which workers share
    HashMap<ModuleOffset, Place> places;
    std::optional<ModuleFiles> files;  // found when first needed
    bool isBinaryShared = false;
    std::optional<ElfSymbols> symbols;
    std::optional<ModuleRules> rules;
    std::string foundBuildId;  // of the file that lent the names

    std::vector<ModuleOffset> reusedOffsets;  // to which its perf map gives several names

    const ModuleFiles& findFiles(const SearchPaths& paths);
    const ElfSymbols& readSymbols(const SearchPaths& paths) {
        return symbols ? *symbols : symbols.emplace(findFiles(paths));
    }
};

// All modules and the places in them that were hit. The reader adds modules while workers add places.
// Location ids here are provisional, since they depend on which worker came first.
class ModuleRegistry {
public:
    static constexpr ModuleId unknown{0};
    static constexpr ModuleId kernel{1};

    ModuleRegistry();

    // The same module gives the same entry.
    LoadingModule& add(Module module, const FirstMapping& mapping);
    // For a module that the caller has told from all others.
    LoadingModule& addNew(Module module, const FirstMapping& mapping);
    LoadingModule& operator[](ModuleId id);
    IdRange<ModuleId> ids() const { return {ModuleId{}, ModuleId(m_modules.size())}; }

    // With an architecture, the facts include the frame rule, for which the module's files are opened.
    CodeFacts factsAt(LoadingModule& entry, ModuleOffset offset, const Architecture* architecture,
                      const SearchPaths& paths);
    std::size_t locationCount() const { return m_locationCount; }

private:
    std::mutex m_mutex;
    std::deque<LoadingModule> m_modules;
    std::map<std::tuple<ModuleKind, std::string, std::string, bool>, LoadingModule*> m_known;  // the reader's
    std::atomic<std::uint32_t> m_locationCount = 0;
};

}  // namespace ember
