#pragma once

#include "core/binary/elf_file.h"

namespace ember {

// Where the function that holds `address` starts, by the unwind tables, which even a stripped file keeps.
// This is what gives such a file one frame for each function rather than one for each instruction.
std::optional<ElfAddress> functionStartOf(const ElfFile& file, ElfAddress address);

}  // namespace ember
