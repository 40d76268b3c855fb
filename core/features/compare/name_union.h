// One set of modules, functions, locations and stacks for several recordings: the basis of merging and comparing.
#pragma once

#include "core/model/recording.h"

#include <map>

namespace ember {

struct Identity {
    std::string family;  // a key that all builds of its module share
    Function function;
    std::uint32_t row = 0;  // functions with the same row are merged, under the first one's name
};

using Identities = Table<FunctionId, Identity>;

// Leaves `row` for the caller to assign.
Identities identitiesOf(const Recording& recording);

// From one recording's ids to the union's.
struct Renumbering {
    Table<LocationId, LocationId> locations;
    Table<StackId, StackId> stacks;

    void applyTo(Measurements& measurements) const;
};

class NameUnion {
public:
    Renumbering add(const Recording& recording, const Identities& identities);

    // Replaces the modules, locations and stacks of `measurements`.
    Recording recordingOf(Measurements measurements) const;

private:
    class Code;
    struct Provider {
        std::shared_ptr<const CodeSource> code;
        ModuleId module{};
    };

    using ModuleKey = std::tuple<ModuleKind, std::string, std::string, SymbolStatus>;

    ModuleId addModule(const Recording& recording, ModuleId id, std::map<ModuleKey, std::size_t>& seen);
    FunctionId addFunction(const Identity& identity, ModuleId module, ModuleId firstNew);

    Table<ModuleId, Module> m_modules;
    Table<ModuleId, std::vector<Provider>> m_providers;
    Table<LocationId, Location> m_locations;
    PrefixTreeBuilder<StackId, LocationId> m_stacks;
    Names m_names;

    std::map<std::pair<ModuleKey, std::size_t>, ModuleId> m_moduleIds;
    HashMap<std::string, ModuleId> m_firstOfFamily;
    HashMap<std::uint32_t, FunctionId> m_functionIds;
    HashMap<std::tuple<ModuleId, FrameKind, ModuleOffset, std::vector<FunctionId>>, LocationId> m_locationIds;
};

}  // namespace ember
