#include "core/symbols/sources/shipped_symbols.h"

#include "core/symbols/demangle.h"
#include "core/symbols/symbol_table.h"

namespace ember {

void nameFromShippedSymbols(std::span<const ShippedSymbol> shipped, ModuleNames& names) {
    if (names.status == SymbolStatus::Changed)  // the local file may be another build
        names.discard();
    std::vector<Symbol> symbols;
    for (const ShippedSymbol& symbol : shipped) {
        const std::uint64_t start = raw(symbol.offset);
        symbols.push_back({.start = start,
                           .end = start + std::min(symbol.size, ~start),
                           .text = symbol.name,
                           .unit = std::uint32_t(symbols.size())});
    }
    const SymbolTable table(std::move(symbols));
    HashMap<const Symbol*, FunctionId> functions;
    bool namesAll = true;
    for (std::size_t index = 0; index < names.offsets.size(); ++index) {
        FunctionChain& chain = names.chains[index];
        if (!chain.empty() && names.functions[chain.front()].isNamed())
            continue;
        const Symbol* symbol = table.find(raw(codeOffsetOf(names.offsets[index])));
        if (!symbol || symbol->text.empty()) {
            namesAll = false;
            continue;
        }
        const auto [known, isNew] = functions.try_emplace(symbol);
        if (isNew) {
            const SourceLanguage language = shipped[symbol->unit].language;
            Function function =
                language == SourceLanguage::Native ? demangle(symbol->name()) : Function{std::string(symbol->name())};
            function.language = language;
            known->second = names.fromFunction(function);
        }
        chain = {known->second};
    }
    if (names.status != SymbolStatus::Found)
        names.status = namesAll ? SymbolStatus::Found : SymbolStatus::Stripped;
}

}  // namespace ember
