#pragma once

#include "core/ingest/process/address_space.h"
#include "core/ingest/process/compaction.h"
#include "core/symbols/sources/script_source.h"
#include "core/unwind/unwind.h"

#include <atomic>
#include <future>
#include <map>
#include <mutex>

namespace ember {

// A module while the recording loads.
struct LoadingModule {
    struct Hit {
        CodeFacts facts;
        bool isRuleKnown = false;
    };

    // What snapshots have symbolized so far.
    struct KnownNames {
        ModuleNames names;
        HashMap<ModuleOffset, FunctionChain> chains;
    };

    ModuleId id{};
    bool isRetired = false;  // its row is free for another module
    Module module;
    FirstMapping firstMapping;
    std::shared_future<void> preparation;  // of its source; whoever waits first runs it

    std::mutex mutex;  // guards the members below, which workers share
    HashMap<ModuleOffset, Hit> hits;
    std::unique_ptr<SymbolSource> source;  // only the reader uses its recorded symbols until all samples are read
    std::unique_ptr<FrameRules> rules;
    bool isBinaryShared = false;
    bool wasHit = false;
    std::unique_ptr<KnownNames> known;

    // Frees its files, rules and names. No worker may still hold one of those rules.
    void close();
};

// All modules, and their sampled locations. The reader adds modules while workers add locations. Location ids here are
// provisional, since they depend on which worker came first.
class ModuleRegistry {
public:
    static constexpr ModuleId unknown{0};
    static constexpr ModuleId kernel{1};

    using OnFirstHit = std::function<void(Module&, const FirstMapping&, const RecordingSite&)>;

    explicit ModuleRegistry(OnFirstHit onFirstHit = {});

    // The same module gives the same entry.
    LoadingModule& add(Module module, const FirstMapping& mapping);
    // For a module that the caller knows to be distinct from all others.
    LoadingModule& addNew(Module module, const FirstMapping& mapping);
    // The module of the interpreted functions, which is added with the first of them and never retired.
    void addScriptFunction(ScriptFunctionRecord function);
    ModuleId scripts() const { return m_scripts; }  // or `unknown`
    LoadingModule& operator[](ModuleId id);
    IdRange<ModuleId> ids() const { return {ModuleId{}, ModuleId(m_modules.size())}; }

    // With an architecture, the facts include the frame rule, for which the module's files are opened.
    CodeFacts factsAt(LoadingModule& entry, ModuleOffset offset, const Architecture* architecture,
                      const SearchPaths& paths);
    std::size_t locationCount() const { return m_locationCount; }

    // Call these two only while no worker runs. The first drops other locations, and closes modules left without any.
    void keepOnly(const Compaction<LocationId>& locations);
    // Retires the user modules that have no location and are not mapped.
    void retire(const ModuleMarks& mapped);

private:
    OnFirstHit m_onFirstHit;
    std::mutex m_mutex;
    std::vector<std::unique_ptr<LoadingModule>> m_modules;
    std::vector<ModuleId> m_retired;
    std::map<std::tuple<ModuleKind, std::string, std::string, bool>, LoadingModule*> m_known;  // for the reader only
    std::atomic<ModuleId> m_scripts = unknown;
    std::atomic<std::uint32_t> m_locationCount = 0;
};

}  // namespace ember
