#include "core/symbols/symbol_functions.h"

#include "core/symbols/demangle.h"

#include <ranges>
#include <set>

namespace ember {
namespace {

using namespace std::string_view_literals;

// The name without clone suffixes: `parse.lto_priv.1` for `parse.lto_priv.1.cold`.
std::string_view originalOf(const Symbol& symbol) {
    std::string_view name = symbol.name();
    for (const std::string_view suffix : {".cold"sv, ".isra"sv, ".constprop"sv, ".localalias"sv})
        name = name.substr(0, name.find(suffix));
    return name;
}

bool isClone(const Symbol& symbol) {
    return originalOf(symbol).size() < symbol.name().size();
}

// The suffix that LTO adds to make a static function's name unique.
std::string_view privateSuffixOf(const Symbol& symbol) {
    const std::string_view name = originalOf(symbol);
    return name.substr(std::min({name.find(".lto_priv"), name.find(".llvm"), name.find(".__uniq"), name.size()}));
}

// A C++ or Rust symbol is also local if it is merely hidden or a clone, and then its name is still unique.
bool mayHaveNamesakes(const Symbol& symbol) {
    static constexpr std::array marks{"_ZL"sv, "_ZZL"sv};
    const std::string_view name = symbol.name();
    if (!privateSuffixOf(symbol).empty())
        return !isMangled(name) || name.starts_with("_Z");
    return symbol.binding == Symbol::Binding::Local &&
           (!isMangled(name) || !isClone(symbol) || name.find("_GLOBAL__N_") != std::string_view::npos ||
            std::ranges::any_of(marks, [&](std::string_view mark) { return name.starts_with(mark); }));
}

// For two symbols that demangle alike, as the variants of a destructor do.
bool areOneFunction(const Symbol& a, const Symbol& b) {
    if (!mayHaveNamesakes(a) && !mayHaveNamesakes(b))
        return true;
    return a.unit == b.unit && privateSuffixOf(a) == privateSuffixOf(b) && (isClone(b) || a.name() != b.name());
}

// A clone of a global function is local, so a clone without an original in its unit is taken to be the global's.
bool areGlobalAndClone(const Symbol& first, const Symbol& second) {
    const Symbol& clone = isClone(second) ? second : first;
    const Symbol& global = isClone(second) ? first : second;
    return isClone(clone) && global.unit == 0 && privateSuffixOf(clone).empty();
}

// The C library gives most of its functions aliases, which are reserved, weak or of an old version.
bool isLibrarysAlias(const Symbol& symbol) {
    const std::string_view name = symbol.name();
    const bool isReserved = name.size() > 1 && name[0] == '_' && (name[1] == '_' || (name[1] >= 'A' && name[1] <= 'Z'));
    return !symbol.hasSize || name.find('@') != std::string_view::npos ||
           (!isMangled(name) && (isReserved || symbol.binding == Symbol::Binding::Weak));
}

}  // namespace

void SymbolFunctions::begin(const ModuleNames& names) {
    if (names.functions.empty())
        *this = SymbolFunctions(m_describe, m_files);
}

const SymbolFunction& SymbolFunctions::add(const Symbol& symbol) {
    Entry*& entry = m_bySymbol[&symbol];
    if (!entry)
        entry = &m_entries.emplace_back(Entry{&symbol, {m_describe(symbol)}});
    return entry->result;
}

void SymbolFunctions::tellNamesakesApart() {
    const std::ranges::subrange added(std::ranges::partition_point(m_entries, std::logical_not(), &Entry::isNew),
                                      m_entries.end());
    std::set<Entry*> grown;
    for (Entry& entry : added) {
        if (const auto [first, isFirst] = m_firstOfName.try_emplace(entry.result.function.fullName(), &entry);
            !isFirst) {
            m_namesakes.try_emplace(first->second, 1, first->second).first->second.push_back(&entry);
            grown.insert(first->second);
        }
        if (!entry.result.function.signature.empty())
            m_namesWithSignature.insert(entry.result.function.name);
    }
    for (Entry* first : grown)
        tellApart(m_namesakes[first]);
    for (Entry& entry : added) {
        // By its name alone, a C function would pass for an inlined copy of a C++ namesake.
        if (auto& [function, scope] = entry.result;
            scope.empty() && function.signature.empty() && m_namesWithSignature.contains(function.name))
            scope = "C";
        entry.isNew = false;
    }
}

void SymbolFunctions::tellApart(std::vector<Entry*>& namesakes) const {
    const auto firstNew = std::ranges::find_if(namesakes, &Entry::isNew);
    std::ranges::stable_sort(firstNew, namesakes.end(), {}, [](const Entry* entry) {
        return std::pair(isClone(*entry->symbol), mayHaveNamesakes(*entry->symbol));
    });
    std::vector<Entry*> distinct;
    std::vector<std::size_t> numbers;
    for (Entry* entry : namesakes) {
        const Symbol& symbol = *entry->symbol;
        auto same =
            std::ranges::find_if(distinct, [&](const Entry* other) { return areOneFunction(*other->symbol, symbol); });
        if (same == distinct.end() && !distinct.empty() && areGlobalAndClone(*distinct.front()->symbol, symbol))
            same = distinct.begin();
        numbers.push_back(same - distinct.begin());
        if (same == distinct.end())
            distinct.push_back(entry);
    }
    for (std::size_t index = firstNew - namesakes.begin(); distinct.size() > 1 && index < namesakes.size(); ++index) {
        const Entry& original = *distinct[numbers[index]];
        SymbolFunction& result = namesakes[index]->result;
        // An earlier call may have given the empty scope to a static function that had no namesake yet.
        if (!original.isNew)
            result.scope = original.result.scope;
        else if (mayHaveNamesakes(*original.symbol) || firstNew != namesakes.begin())
            result.scope = '#' + std::to_string(numbers[index]);
        result.function.file = original.symbol->unit < m_files.size() ? m_files[original.symbol->unit] : "";
    }
}

bool SymbolFunctions::name(ModuleNames& names, const std::function<const Symbol*(ModuleOffset)>& symbolAt) {
    begin(names);
    std::vector<std::pair<std::size_t, const SymbolFunction*>> hits;
    for (std::size_t index = 0; index < names.offsets.size(); ++index) {
        if (const Symbol* symbol = symbolAt(names.offsets[index]))
            hits.emplace_back(index, &add(*symbol));
    }
    tellNamesakesApart();
    for (const auto& [index, hit] : hits)
        names.chains[index].push_back(names.fromFunction(hit->function, hit->scope));
    return !hits.empty();
}

std::vector<std::string> aliasesOf(const Symbol& symbol, const Function& function, const SymbolTable& table) {
    constexpr std::size_t maxAliases = 32;  // thousands of empty functions can be folded into one
    std::vector<std::string> aliases;
    if (isLibrarysAlias(symbol))
        return aliases;
    for (const Symbol& other : table.startingAt(symbol.start)) {
        if (&other == &symbol || isLibrarysAlias(other) || aliases.size() == maxAliases)
            continue;
        std::string name = demangle(other.name()).name;
        if (name != function.name && std::ranges::find(aliases, name) == aliases.end())
            aliases.push_back(std::move(name));
    }
    std::ranges::sort(aliases);
    return aliases;
}

}  // namespace ember
