// The expanded part of a FlameTree as a flat list of rows, which works at any depth.
#pragma once

#include "core/features/calltree/expansion.h"
#include "core/features/calltree/tree_paths.h"

#include <cmath>

namespace ember {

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
