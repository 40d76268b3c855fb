#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace ember {

struct Symbol {
    enum class Binding : std::uint8_t { Global, Weak, Local };

    std::uint64_t start = 0;
    std::uint64_t end = 0;  // for a symbol without a size, an upper bound
    std::string_view text;  // ends at the first NUL, so only sampled parts of a string table are touched
    Binding binding = Binding::Global;
    bool hasSize = true;
    bool isThumb = false;    // ARM Thumb code
    std::uint32_t unit = 0;  // the number of the object file that a local symbol comes from; 0 if unknown

    std::string_view name() const { return text.substr(0, text.find('\0')); }
    bool isColdPart() const { return name().find(".cold") != std::string_view::npos; }
};

// Finds the symbol that contains an address. It must not outlive the symbols' texts.
class SymbolTable {
public:
    SymbolTable() = default;
    explicit SymbolTable(std::vector<Symbol> symbols);

    // A symbol with a size is never extended: in a stripped library that would blame the wrong function.
    const Symbol* find(std::uint64_t address) const;
    const Symbol* named(std::string_view name) const;
    std::span<const Symbol> startingAt(std::uint64_t address) const;
    // Where a symbol of this table ends: without a size, where the next one starts.
    std::uint64_t endOf(const Symbol& symbol) const;
    // The symbols of a function that the compiler has split: `parse`, then `parse.cold`. Either finds both.
    std::vector<const Symbol*> partsOf(const Symbol& symbol) const;

private:
    std::vector<Symbol> m_symbols;  // by start
};

}  // namespace ember
