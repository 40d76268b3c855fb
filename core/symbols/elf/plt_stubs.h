#pragma once

#include "core/base/hash_map.h"
#include "core/symbols/elf/elf_file.h"
#include "core/symbols/symbol_table.h"

namespace ember {

bool isInPlt(const ElfFile& file, ElfAddress address);

// For each slot of the global offset table that the loader fills with a function, the text of that one's symbol.
using SlotTargets = HashMap<std::uint64_t, std::string_view>;
SlotTargets readSlotTargets(const ElfFile& file, const SymbolTable& functions);

// The names of the libraries that a file was linked with.
std::vector<std::string_view> neededLibrariesOf(const ElfFile& file);

// The stubs through which a file calls other libraries, each under the name of what it calls.
// Every linker lays them out differently, so each is decoded for the slot that it jumps through.
SymbolTable readPltStubs(const ElfFile& file, const SlotTargets& targets);

}  // namespace ember
