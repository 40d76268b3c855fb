#pragma once

#include "core/symbols/module_names.h"
#include "core/symbols/symbol_table.h"

#include <boost/unordered/unordered_flat_set.hpp>

#include <deque>
#include <functional>

namespace ember {

// A function as far as its symbol alone describes it.
struct SymbolFunction {
    Function function;
    std::string scope;  // see ModuleNames::fromFunction
};

// Decides which sampled symbols are the same function. Compiler clones are; static namesakes are not.
class SymbolFunctions {
public:
    // `describe` gives a symbol's name. `files` has the object file names that Symbol::unit indexes.
    explicit SymbolFunctions(std::function<Function(const Symbol&)> describe,
                             std::span<const std::string_view> files = {})
        : m_describe(std::move(describe)), m_files(files) {}

    // Resets, unless `names` has functions from an earlier call, whose scopes are then kept.
    void begin(const ModuleNames& names);
    // The returned reference stays valid. Its scope is set by `tellNamesakesApart`.
    const SymbolFunction& add(const Symbol& symbol);
    void tellNamesakesApart();

    // Runs all three steps for each offset for which `symbolAt` gives a symbol. False if it gives none.
    bool name(ModuleNames& names, const std::function<const Symbol*(ModuleOffset)>& symbolAt);

private:
    struct Entry {
        const Symbol* symbol;
        SymbolFunction result;
        bool isNew = true;  // its scope is not fixed yet
    };

    void tellApart(std::vector<Entry*>& namesakes) const;

    std::function<Function(const Symbol&)> m_describe;
    std::span<const std::string_view> m_files;
    std::deque<Entry> m_entries;
    HashMap<const Symbol*, Entry*> m_bySymbol;
    HashMap<std::string_view, Entry*> m_firstOfName;
    boost::unordered_flat_set<std::string_view> m_namesWithSignature;
    HashMap<Entry*, std::vector<Entry*>> m_namesakes;  // by the first of them
};

// The other source-level names of a symbol's code, as after identical code folding.
std::vector<std::string> aliasesOf(const Symbol& symbol, const Function& function, const SymbolTable& table);

}  // namespace ember
