#pragma once

#include "core/symbols/module_names.h"
#include "core/symbols/symbol_table.h"

#include <deque>
#include <functional>

namespace ember {

// A function as far as its symbol alone describes it.
struct SymbolFunction {
    Function function;
    std::string scope;  // see ModuleNames::fromFunction
};

// Works out which of the symbols that were hit are one function. A compiler's clones are; static namesakes are not.
class SymbolFunctions {
public:
    // `describe` gives a symbol's name. `files` names the object files that Symbol::unit counts.
    explicit SymbolFunctions(std::function<Function(const Symbol&)> describe,
                             std::span<const std::string_view> files = {})
        : m_describe(std::move(describe)), m_files(files) {}

    // Starts afresh unless `names` has functions from an earlier call, whose scopes then stay as they are.
    void begin(const ModuleNames& names);
    // The reference stays valid. Its scope is known after `tellNamesakesApart`.
    const SymbolFunction& add(const Symbol& symbol);
    void tellNamesakesApart();

    // All three steps, for each offset for which `symbolAt` gives a symbol. False if it gives none.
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
    HashMap<Entry*, std::vector<Entry*>> m_namesakes;  // by the first of them
};

// The other names of a symbol's code that a programmer wrote, as after the folding of identical functions.
std::vector<std::string> aliasesOf(const Symbol& symbol, const Function& function, const SymbolTable& table);

}  // namespace ember
