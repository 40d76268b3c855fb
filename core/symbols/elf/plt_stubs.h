#pragma once

#include "core/base/hash_map.h"
#include "core/symbols/elf/elf_file.h"
#include "core/symbols/symbol_table.h"

namespace ember {

bool isInPlt(const ElfFile& file, ElfAddress address);

// The symbol name for each GOT slot that the loader fills with a function.
using GotTargets = HashMap<std::uint64_t, std::string_view>;
GotTargets readGotTargets(const ElfFile& file, const SymbolTable& functions);

// The file's DT_NEEDED libraries.
std::vector<std::string_view> neededLibrariesOf(const ElfFile& file);

// The PLT stubs, each named after the function that it calls. Every linker lays them out differently, so each is
// decoded to find its GOT slot.
SymbolTable readPltStubs(const ElfFile& file, const GotTargets& targets);

}  // namespace ember
