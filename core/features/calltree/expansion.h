#pragma once

#include "core/model/recording.h"

#include <map>

namespace ember {

// Which nodes of a tree the user has expanded. It is keyed by names, so it survives a filter change or a reload. A
// collapsed node remembers what was expanded inside it.
class Expansion {
public:
    enum class Entry : std::uint32_t { Root = 0 };

    bool isUntouched() const { return m_entries.empty(); }
    // Both expand all ancestors of the path's last node.
    void open(const Recording& recording, std::span<const FunctionId> path);
    void close(const Recording& recording, std::span<const FunctionId> path);

    // Nothing unless that child is open.
    std::optional<Entry> findOpen(Entry parent, const Recording& recording, FunctionId function) const;

private:
    using Key = std::tuple<Entry, std::string, std::string>;  // the parent, a function's name, its module's path

    Entry openAlong(const Recording& recording, std::span<const FunctionId> path);

    std::map<Key, Entry, std::less<>> m_entries;
    Table<Entry, bool> m_isOpen{1, true};
};

}  // namespace ember
