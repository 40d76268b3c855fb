#include "core/features/compare/name_union.h"

#include "core/model/embedded_code.h"

namespace ember {
namespace {

// `libfoo.so` for `/opt/lib/libfoo.so.1.2`. The names of the kernel and of generated code differ between machines.
std::string familyOf(const Module& module) {
    std::string kind = std::to_string(raw(module.kind)) + ' ';
    if (!module.hasFile())
        return kind;
    const std::size_t version = module.name().find(".so.");
    return kind + std::string(module.name().substr(0, version == std::string_view::npos ? version : version + 3));
}

}  // namespace

// Reads code from a module's own files if they exist, or else combines what each input has embedded of it.
class NameUnion::Code final : public CodeSource {
public:
    explicit Code(Table<ModuleId, std::vector<Provider>> providers) : m_providers(std::move(providers)) {}

    void read(ModuleId module, Progress& progress, const std::function<void(ModuleCode&)>& use) const override {
        EmbeddedModuleBuilder gathered;
        bool isDone = false;
        for (const Provider& provider : m_providers[module]) {
            provider.code->read(provider.module, progress, [&](ModuleCode& code) {
                isDone = !code.embedded() || m_providers[module].size() == 1;
                isDone ? use(code) : gathered.add(*code.embedded());
            });
            if (isDone)
                return;
        }
        EmbeddedCode(Table<ModuleId, EmbeddedModule>(1, gathered.module())).read({}, progress, use);
    }

private:
    Table<ModuleId, std::vector<Provider>> m_providers;
};

Identities identitiesOf(const Recording& recording) {
    Identities identities;
    for (const Function& function : recording.functions())
        identities.add({familyOf(recording.modules()[function.module]), function});
    return identities;
}

void Renumbering::applyTo(Measurements& measurements) const {
    forEachValue<StackId>(measurements, [&](StackId& stack) { stack = stacks[stack]; });
    forEachValue<LocationId>(measurements, [&](LocationId& location) { location = locations[location]; });
}

Renumbering NameUnion::add(const Recording& recording, const Identities& identities) {
    const ModuleId firstNew{static_cast<std::uint32_t>(m_modules.size())};
    Table<ModuleId, ModuleId> modules;
    std::map<ModuleKey, std::size_t> seen;
    for (const ModuleId module : recording.modules().ids())
        modules.add(addModule(recording, module, seen));
    Table<FunctionId, FunctionId> functions;
    for (const Identity& identity : identities)
        functions.add(addFunction(identity, modules[identity.function.module], firstNew));

    Renumbering ids;
    for (const LocationId id : recording.locations().ids()) {
        Location location = recording.locations()[id];
        location.module = modules[location.module];
        std::vector<FunctionId> chain;
        for (const FunctionId function : recording.chains()[id])
            chain.push_back(functions[function]);
        const auto [known, isNew] = m_locationIds.try_emplace({location.module, location.kind, location.offset, chain});
        if (isNew) {
            known->second = m_locations.add(location);
            m_names.chains.add(chain);
        }
        ids.locations.add(known->second);
    }
    ids.stacks.add(StackId::Empty);
    for (const auto& [caller, location] : std::span(recording.stacks().begin() + 1, recording.stacks().end()))
        ids.stacks.add(m_stacks.child(ids.stacks[caller], ids.locations[location]));
    return ids;
}

// Two builds at one path may both lack an id, and one input may have found a file that another has not.
ModuleId NameUnion::addModule(const Recording& recording, ModuleId id, std::map<ModuleKey, std::size_t>& seen) {
    const Module& module = recording.modules()[id];
    const ModuleKey key{module.kind, module.path, module.buildId, recording.symbolStatus(id)};
    const bool hasOwnOffsets = module.isScript();  // each recording numbers its functions anew
    const auto [known, isNew] = m_moduleIds.try_emplace({key, hasOwnOffsets ? m_modules.size() : seen[key]++});
    if (isNew) {
        known->second = m_modules.add(module);
        m_names.symbolStatus.add(recording.symbolStatus(id));
        m_providers.add({});
    }
    if (recording.code())
        m_providers[known->second].push_back({recording.names().code, id});
    return known->second;
}

// A function that only a later build has is listed under the first build, so that a module stays one row.
FunctionId NameUnion::addFunction(const Identity& identity, ModuleId module, ModuleId firstNew) {
    const ModuleId first = m_firstOfFamily.try_emplace(identity.family, module).first->second;
    const auto [known, isNew] = m_functionIds.try_emplace(identity.row);
    if (isNew) {
        known->second = m_names.functions.add(identity.function);
        m_names.functions[known->second].module = module >= firstNew && first < firstNew ? first : module;
    }
    return known->second;
}

Recording NameUnion::recordingOf(Measurements measurements) const {
    measurements.modules = m_modules;
    measurements.locations = m_locations;
    measurements.stacks = m_stacks.rows();
    measurements.savedView.clear();
    Names names = m_names;
    if (!std::ranges::all_of(m_providers, &std::vector<Provider>::empty))
        names.code = std::make_shared<const Code>(m_providers);
    return {std::move(measurements), std::move(names)};
}

}  // namespace ember
