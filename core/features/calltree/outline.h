// Paths through a FlameTree, and its expanded part as a flat list of rows, which works at any depth.
#pragma once

#include "core/model/recording.h"
#include "core/query/flame_tree.h"

#include <cmath>
#include <map>

namespace ember {

// The functions from the root to a node. Unlike a NamePath, it is valid only for one recording.
using FunctionPath = std::vector<FunctionId>;

// Follows `start` as far as the tree has it, then the heaviest child. It stops where more weight ends in a node than
// continues into that child, or where the child has less than `minTotal`.
FunctionPath hottestPath(const FlameTree& tree, const FunctionPath& start, Weight minTotal = 0);

// The path to a wanted function's costliest node, found without inverting more of the tree; empty if none has any cost.
// Bottom-up, that is its own top-level node, or else its node on the heaviest stack that contains it.
FunctionPath pathToHeaviest(const Costs& costs, Direction direction, const Table<FunctionId, bool>& isWanted);

// Which nodes of a tree the user has expanded. It is keyed by names, so it survives a filter change or a reload. A
// collapsed node remembers what was expanded inside it.
class Expansion {
public:
    enum class Entry : std::uint32_t { Root = 0 };

    bool isUntouched() const { return m_entries.empty(); }
    // Both expand all ancestors of the path's last node.
    Entry open(const Recording& recording, std::span<const FunctionId> path);
    void close(const Recording& recording, std::span<const FunctionId> path);

    // Nothing unless that child is open.
    std::optional<Entry> findOpen(Entry parent, const Recording& recording, FunctionId function) const;

private:
    using Key = std::tuple<Entry, std::string, std::string>;  // the parent, a function's name, its module's path

    std::map<Key, Entry, std::less<>> m_entries;
    Table<Entry, bool> m_isOpen{1, true};
};

enum class Branch : std::uint8_t { Leaf, Closed, Open };

struct OutlineRow {
    FlameNode node;
    std::optional<std::uint32_t> parent;  // a row index; the root has no row
    std::uint32_t depth = 0;
    Branch branch = Branch::Leaf;
};

// In preorder, with the heaviest sibling first.
struct Outline {
    std::vector<OutlineRow> rows;
    bool isWhole = true;

    FunctionPath pathTo(std::uint32_t row) const;
    std::optional<std::uint32_t> rowAt(const FunctionPath& path) const;
};

Outline outlineOf(const Recording& recording, const FlameTree& tree, const Expansion& expansion);

struct Cutoff {
    static constexpr double defaultPercent = 1;  // for a printed tree, unless its rows are limited

    Weight minTotal = 0;
    std::size_t maxRows = 0;  // the heaviest are kept; 0 keeps all

    static Cutoff ofPercent(double percent, Weight all, std::size_t maxRows) {
        return {Weight(std::ceil(static_cast<long double>(all) * percent / 100)), maxRows};
    }
};

Outline outlineOf(const Recording& recording, const FlameTree& tree, Cutoff cutoff);

}  // namespace ember
