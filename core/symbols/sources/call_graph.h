#pragma once

#include "core/symbols/elf/branches.h"
#include "core/symbols/elf/elf_symbols.h"
#include "core/symbols/elf/plt_stubs.h"
#include "core/symbols/sources/module_rules.h"

#include <boost/container/small_vector.hpp>

#include <map>

namespace ember {

// The static calls and tail calls between the functions of one module. It is decoded from the machine code on demand,
// so it needs no debug information, and unlike DWARF call sites it tells a function's clones apart.
class CallGraph {
public:
    // The start of a function or PLT stub in this module, if any; and for a stub or GOT slot, the imported symbol.
    struct Target {
        std::optional<ElfAddress> function;
        std::string_view import;

        bool isKnown() const { return function || !import.empty(); }
        bool operator==(const Target&) const = default;
    };

    struct Site {
        ModuleOffset offset{};  // of the instruction's last byte, as for any caller
        Target target;          // unknown if it goes through a register
    };

    // `files` has a binary for this architecture. All must outlive this.
    CallGraph(const Module& module, const ModuleFiles& files, const SymbolTable& symbols,
              const Architecture& architecture);

    // Null for an architecture whose branches we do not decode.
    static const Architecture* architectureOf(const ModuleFiles& files);

    // The start of the function or stub that holds the offset.
    std::optional<ElfAddress> functionAt(ModuleOffset offset);
    // Whether they are one function: the same, or one a cold part or clone of the other.
    bool isSame(ElfAddress a, ElfAddress b);
    // The target of the call at a caller frame's offset.
    Target calleeAt(ModuleOffset offset);
    // Its tail calls and, if asked, its calls. If the calls are many, or one is indirect, one unknown site stands for
    // all.
    const std::vector<Site>& sitesIn(ElfAddress function, bool withCalls);

    // Whether one of its calls could go straight to `callee`, or if that is nothing, to another module.
    bool mayCall(ElfAddress function, std::optional<ElfAddress> callee);

    ModuleRules& rules() { return m_rules; }
    const Architecture& architecture() const { return m_architecture; }

private:
    using Stems = boost::container::small_vector<std::size_t, 2>;  // the hashes of names without clone suffixes

    const Stems& stemsOf(ElfAddress function);
    void noteReading(ElfAddress address);
    std::optional<AddressRange> rangeAt(ElfAddress address);
    Target targetOf(const BranchInstruction& branch);
    Target targetAt(ElfAddress address);
    bool hasLeftFrame(ElfAddress address);
    const GotTargets& gotTargets();
    const SymbolTable& stubs();

    const ElfFile& m_binary;
    const SymbolTable& m_symbols;
    const Architecture& m_architecture;
    ModuleRules m_rules;
    std::optional<GotTargets> m_slots;
    std::optional<SymbolTable> m_stubs;
    std::map<std::pair<ElfAddress, bool>, std::vector<Site>> m_sites;
    HashMap<ElfAddress, Stems> m_stems;
    std::vector<std::uint64_t> m_stretches;  // of code read since it was last released
};

}  // namespace ember
