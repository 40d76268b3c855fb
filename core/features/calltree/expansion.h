#pragma once

#include "core/model/recording.h"

#include <map>

namespace ember {

// Which nodes of a tree the user has opened. It goes by names, and so outlives a change of filter, and a reload.
// A closed node remembers what was open inside it.
class Expansion {
public:
    enum class Entry : std::uint32_t { Root = 0 };

    bool isUntouched() const { return m_entries.empty(); }
    // Either opens every node that leads to the path's last.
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
