#include "core/symbols/module_names.h"

#include <QString>

namespace ember {

ModuleNames::ModuleNames(const Module& module, std::span<const ModuleOffset> hitOffsets)
    : offsets(hitOffsets), chains(hitOffsets.size()), m_label(module.name()) {
    std::erase_if(m_label, [](char letter) { return letter == '[' || letter == ']'; });
}

void ModuleNames::ask(std::span<const ModuleOffset> hitOffsets) {
    offsets = hitOffsets;
    chains.assign(offsets.size(), {});
    m_firstNew = FunctionId(functions.size());
}

void ModuleNames::discard() {
    Table<FunctionId, Function> earlier;
    for (const FunctionId id : IdRange<FunctionId>{{}, m_firstNew})
        earlier.add(std::move(functions[id]));
    functions = std::move(earlier);
    erase_if(m_byName, [this](const auto& entry) { return entry.second >= m_firstNew; });
    ask(offsets);
}

FunctionId ModuleNames::fromText(std::string_view name) {
    return fromFunction({std::string(name)});
}

// DWARF gives a static C++ function no signature, so its inlined and out-of-line copies are matched by name.
FunctionId ModuleNames::fromFunction(const Function& function, std::string_view scope) {
    const auto keyOf = [&](const std::string& name) { return scope.empty() ? name : std::string(scope) + '\n' + name; };
    const auto next = FunctionId(functions.size());
    FunctionId id = m_byName.try_emplace(keyOf(function.fullName()), next).first->second;
    if (id == next && !function.signature.empty()) {
        const FunctionId namesake = m_byName.try_emplace(keyOf(function.name), next).first->second;
        if (namesake != next && !scope.empty() && functions[namesake].signature.empty())
            functions[id = m_byName[keyOf(function.signature)] = namesake].signature = function.signature;
    }
    if (id == next)
        return functions.add(function);
    if (functions[id].aliases.empty())
        functions[id].aliases = function.aliases;
    return id;
}

FunctionId ModuleNames::unnamed(ModuleOffset offset) {
    return fromText('[' + m_label + "+0x" + QByteArray::number(qulonglong{raw(offset)}, 16).toStdString() + ']');
}

SourceFileId ModuleNames::fromPath(const Path& path) {
    const auto [known, isNew] = m_byPath.try_emplace(path.lexically_normal().native());
    return isNew ? known->second = files.add({known->first, path, {}}) : known->second;
}

CodeFrames ModuleNames::takeFrames() && {
    CodeFrames frames{std::move(functions), std::move(files), {}};
    lines.resize(chains.size());
    for (std::size_t index = 0; index < chains.size(); ++index) {
        lines[index].resize(chains[index].size());
        std::ranges::transform(chains[index], lines[index], std::back_inserter(frames.chains.emplace_back()),
                               [](FunctionId function, FileLine line) { return CodeFrame{function, line}; });
    }
    return frames;
}

}  // namespace ember
