#pragma once

#include "core/binary/elf_file.h"
#include "core/binary/symbol_table.h"

namespace ember {

bool isInPlt(const ElfFile& file, ElfAddress address);

// The stubs through which a file calls other libraries, each under the name of what it calls.
// Every linker lays them out differently, so each is decoded for the slot that it jumps through.
SymbolTable readPltStubs(const ElfFile& file, const SymbolTable& functions);

}  // namespace ember
