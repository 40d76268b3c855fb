#include "core/binary/module_names.h"

#include "core/binary/demangle.h"

#include <QString>

namespace ember {

ModuleNames::ModuleNames(const Module& module, std::span<const ModuleOffset> hitOffsets)
    : offsets(hitOffsets), chains(hitOffsets.size()), m_label(module.name()) {
    std::erase_if(m_label, [](char letter) { return letter == '[' || letter == ']'; });
}

FunctionId ModuleNames::fromSymbol(std::string_view symbol) {
    const auto [known, isNew] = m_bySymbol.try_emplace(std::string(symbol));
    if (isNew)
        known->second = fromFunction(demangle(symbol));
    return known->second;
}

FunctionId ModuleNames::fromText(std::string_view name) {
    return fromFunction({std::string(name)});
}

// Debug info gives a static C++ function no signature, so its inlined copies find the real one by name.
FunctionId ModuleNames::fromFunction(Function function) {
    const auto next = FunctionId(functions.size());
    if (const auto [known, isNew] = m_byName.try_emplace(function.fullName(), next); !isNew)
        return known->second;
    m_byName.try_emplace(function.name, next);
    return functions.add(std::move(function));
}

FunctionId ModuleNames::unnamed(ModuleOffset offset) {
    return fromText('[' + m_label + "+0x" + QByteArray::number(qulonglong{raw(offset)}, 16).toStdString() + ']');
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
