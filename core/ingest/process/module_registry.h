#pragma once

#include "core/symbols/sources/symbol_source.h"
#include "core/unwind/unwind.h"

#include <atomic>
#include <deque>
#include <map>
#include <mutex>

namespace ember {

// A module while the recording loads.
struct LoadingModule {
    struct Place {
        CodeFacts facts;
        bool isRuleKnown = false;
    };

    ModuleId id{};
    Module module;
    FirstMapping firstMapping;

    std::mutex mutex;  // for the rest, which workers share
    HashMap<ModuleOffset, Place> places;
    std::unique_ptr<SymbolSource> source;  // its recorded symbols are the reader's, until all samples are read
    std::unique_ptr<ModuleRules> rules;
    bool isBinaryShared = false;
    std::vector<ModuleOffset> reusedOffsets;  // to which its perf map gives several names

    // Frees its files. The rules in its places' facts are invalid from then on.
    void close() {
        rules.reset();
        source->close();
        isBinaryShared = false;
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
