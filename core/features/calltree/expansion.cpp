#include "core/features/calltree/expansion.h"

namespace ember {
namespace {

auto keyOf(Expansion::Entry parent, const Recording& recording, FunctionId function) {
    return std::tuple<Expansion::Entry, std::string, const std::string&>(
        parent, recording.functions()[function].uniqueName(), recording.moduleOf(function).path);
}

}  // namespace

void Expansion::open(const Recording& recording, std::span<const FunctionId> path) {
    openAlong(recording, path);
}

void Expansion::close(const Recording& recording, std::span<const FunctionId> path) {
    m_isOpen[openAlong(recording, path)] = false;
}

Expansion::Entry Expansion::openAlong(const Recording& recording, std::span<const FunctionId> path) {
    Entry entry = Entry::Root;
    for (const FunctionId function : path) {
        const auto [child, isNew] = m_entries.try_emplace(keyOf(entry, recording, function));
        if (isNew)
            child->second = m_isOpen.add(true);
        entry = child->second;
        m_isOpen[entry] = true;
    }
    return entry;
}

std::optional<Expansion::Entry> Expansion::findOpen(Entry parent, const Recording& recording,
                                                    FunctionId function) const {
    const auto child = m_entries.find(keyOf(parent, recording, function));
    return child != m_entries.end() && m_isOpen[child->second] ? std::optional(child->second) : std::nullopt;
}

}  // namespace ember
