#include "core/symbols/symbol_table.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <algorithm>
#include <array>
#include <functional>
#include <tuple>

namespace ember {
namespace {

// Of several names for one address, the one with the lowest rank is what a programmer would have called.
auto aliasRankOf(const Symbol& symbol) {
    const std::string_view name = symbol.name();
    const std::size_t version = name.find('@');
    const bool isOldVersion = version != std::string_view::npos && !name.substr(version).starts_with("@@");
    const auto isSuffix = [&](std::string_view suffix) { return name.substr(0, version).ends_with(suffix); };
    const bool isForFloatN =
        std::ranges::any_of(std::array{"f32", "f32x", "f64", "f64x"}, isSuffix);  // `pow` is `powf64`
    return std::tuple(!symbol.hasSize, isOldVersion, isForFloatN, symbol.binding == Symbol::Binding::Local,
                      name.find_first_not_of('_'), symbol.binding, -std::ssize(name.substr(0, version)), name);
}

std::string_view withoutColdSuffix(std::string_view name) {
    return name.substr(0, name.find(".cold"));
}

}  // namespace

SymbolTable::SymbolTable(std::vector<Symbol> symbols) : m_symbols(std::move(symbols)) {
    boost::sort::pdqsort_branchless(m_symbols.begin(), m_symbols.end(),
                                    [](const Symbol& a, const Symbol& b) { return a.start < b.start; });
}

const Symbol* SymbolTable::find(std::uint64_t address) const {
    // Looking back finds the aliases of the nearest symbol, and the function around a label of hand-written code.
    constexpr std::ptrdiff_t lookBack = 16;
    const auto after = std::ranges::upper_bound(m_symbols, address, {}, &Symbol::start);
    const Symbol* best = nullptr;
    for (auto symbol = after; symbol != m_symbols.begin();) {
        --symbol;
        const bool isNearest = symbol->start == std::prev(after)->start;
        const bool isAlias = best && symbol->start == best->start;
        if (!isNearest && !isAlias && (after - symbol > lookBack || (best && best->hasSize)))
            break;
        if (address >= symbol->end || !(symbol->hasSize || isNearest))
            continue;
        if (!isAlias || aliasRankOf(*symbol) < aliasRankOf(*best))
            best = &*symbol;
    }
    return best;
}

const Symbol* SymbolTable::named(std::string_view name) const {
    const auto found = std::ranges::find(m_symbols, name, &Symbol::name);
    return found == m_symbols.end() ? nullptr : &*found;
}

std::span<const Symbol> SymbolTable::startingAt(std::uint64_t address) const {
    return std::ranges::equal_range(m_symbols, address, {}, &Symbol::start);
}

std::uint64_t SymbolTable::endOf(const Symbol& symbol) const {
    const auto next = std::ranges::upper_bound(m_symbols, symbol.start, {}, &Symbol::start);
    return symbol.hasSize || next == m_symbols.end() ? symbol.end : std::min(symbol.end, next->start);
}

// The cold part is named after any of the function's aliases, not always the one that `find` prefers. A static
// function's cold part comes from the same object file.
std::vector<const Symbol*> SymbolTable::partsOf(const Symbol& symbol) const {
    std::vector<const Symbol*> parts{&symbol};
    for (const Symbol& alias : startingAt(symbol.start)) {
        const std::string_view stem = withoutColdSuffix(alias.name());
        const bool isCold = stem.size() < alias.name().size();
        for (const Symbol& other : m_symbols) {
            if (other.text.starts_with(stem) && withoutColdSuffix(other.name()) == stem &&
                other.start != symbol.start && (isCold || other.name() != stem))
                parts.push_back(&other);
        }
    }
    const auto isOfSameUnit = [&](const Symbol* part) { return part->unit == symbol.unit; };
    if (std::ranges::count_if(parts, isOfSameUnit) > 1 || (symbol.unit != 0 && !symbol.isColdPart()))
        std::erase_if(parts, std::not_fn(isOfSameUnit));
    std::ranges::stable_partition(parts, [](const Symbol* part) { return !part->isColdPart(); });
    return parts;
}

}  // namespace ember
