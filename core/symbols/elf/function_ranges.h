#pragma once

#include "core/symbols/elf/elf_file.h"

namespace ember {

struct AddressRange {
    ElfAddress start{};
    std::uint64_t size = 0;
};

// The function that holds `address`, by the unwind tables, which even a stripped file keeps.
// This is what gives such a file one frame for each function rather than one for each instruction.
std::optional<AddressRange> functionRangeOf(const ElfFile& file, ElfAddress address);

}  // namespace ember
