#pragma once

#include "core/base/error.h"
#include "core/base/hash_map.h"
#include "core/base/table.h"

#include <limits>

namespace ember {

template <class Id, class Key>
struct PrefixRow {
    Id parent{};
    Key key{};

    bool operator==(const PrefixRow&) const = default;
};

// Sequences of keys, each stored once as a row (the sequence without its last key, that key).
// Invariant: row 0 is the empty sequence, and every other row comes after its parent.
template <class Id, class Key>
using PrefixTree = Table<Id, PrefixRow<Id, Key>>;

template <class Id, class Key>
class PrefixTreeBuilder {
public:
    PrefixTreeBuilder() { m_rows.add({}); }

    // A new sequence takes consecutive rows, so most children directly follow their parent.
    // Only the others, where the tree branches, are hashed.
    Id child(Id parent, Key key) {
        const Row wanted{parent, key};
        const Id next{raw(parent) + 1};
        if (raw(next) == m_rows.size())
            return add(wanted);
        if (m_rows[next] == wanted)
            return next;
        const auto [branch, isNew] = m_branches.try_emplace({raw(parent), raw(key)});
        if (isNew)
            branch->second = add(wanted);
        return branch->second;
    }

    const PrefixTree<Id, Key>& rows() const { return m_rows; }

    PrefixTree<Id, Key> finish() && {
        m_branches = decltype(m_branches)();
        return std::move(m_rows);
    }

private:
    using Row = PrefixRow<Id, Key>;

    struct Branch {
        std::uint32_t parent;
        std::uint32_t key;

        bool operator==(const Branch&) const = default;
        friend std::size_t hash_value(Branch branch) {  // NOLINT(readability-identifier-naming): Boost's name
            return (std::size_t{branch.parent} << 32U) | branch.key;
        }
    };

    Id add(Row row) {
        if (m_rows.size() == std::numeric_limits<std::int32_t>::max())
            throw Error(Tr::tr("The recording has more than two billion distinct stacks, which is the limit."));
        return m_rows.add(row);
    }

    PrefixTree<Id, Key> m_rows;
    HashMap<Branch, Id> m_branches;
};

}  // namespace ember
