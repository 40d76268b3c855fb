#pragma once

#include "core/base/table.h"

#include <optional>

namespace ember {

// Gives the rows of a table that are still in use dense new ids, in the order in which they are first met.
template <class Id>
class Compaction {
public:
    explicit Compaction(std::size_t rowCount) : m_newIds(rowCount) {}

    // Keeps the row, and replaces its id.
    void keep(Id& id) {
        std::optional<Id>& newId = m_newIds[id];
        if (!newId)
            newId = m_oldIds.add(id);
        id = *newId;
    }

    // Nothing if the row is not kept.
    std::optional<Id> newIdOf(Id id) const { return m_newIds[id]; }
    const Table<Id, Id>& oldIds() const { return m_oldIds; }

private:
    Table<Id, std::optional<Id>> m_newIds;
    Table<Id, Id> m_oldIds;
};

}  // namespace ember
