#pragma once

#include "core/base/hash_map.h"
#include "core/symbols/elf/elf_file.h"
#include "core/symbols/symbol_table.h"

namespace ember {

bool isInPlt(const ElfFile& file, ElfAddress address);

// What the loader puts into a GOT slot: the function of that name, or else an address in the file itself.
struct GotTarget {
    std::string_view name;
    ElfAddress own{};
};
using GotTargets = HashMap<std::uint64_t, GotTarget>;
GotTargets readGotTargets(const ElfFile& file, const SymbolTable& functions);

// The file's DT_NEEDED libraries.
std::vector<std::string_view> neededLibrariesOf(const ElfFile& file);

// The PLT stubs, each named after the function that it calls. Every linker lays them out differently, so each is
// decoded to find its GOT slot.
SymbolTable readPltStubs(const ElfFile& file, const GotTargets& targets);

}  // namespace ember
