// One set of modules, functions, locations and stacks for several recordings: the ground of merging and comparing.
#pragma once

#include "core/model/recording.h"

#include <map>

namespace ember {

// Two functions are one if their families and full names are equal.
struct Identity {
    std::string family;  // what its module has in common with other builds of it
    Function function;
};

using Identities = Table<FunctionId, Identity>;

Identities identitiesOf(const Recording& recording);

// From one recording's ids to the union's.
struct Renumbering {
    Table<LocationId, LocationId> locations;
    Table<StackId, StackId> stacks;

    // Also the stacks of its samples and spells, and the ends of its branches.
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

    ModuleId addModule(const Recording& recording, ModuleId id);
    FunctionId addFunction(const Identity& identity, ModuleId module, ModuleId firstNew);

    Table<ModuleId, Module> m_modules;
    Table<ModuleId, std::vector<Provider>> m_providers;
    Table<LocationId, Location> m_locations;
    PrefixTreeBuilder<StackId, LocationId> m_stacks;
    Names m_names;

    std::map<std::tuple<ModuleKind, std::string, std::string>, ModuleId> m_moduleIds;
    HashMap<std::string, ModuleId> m_firstOfFamily;
    HashMap<std::pair<std::string, std::string>, FunctionId> m_functionIds;
    HashMap<std::tuple<ModuleId, ModuleOffset, std::vector<FunctionId>>, LocationId> m_locationIds;
};

}  // namespace ember
