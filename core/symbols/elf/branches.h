// The calls and jumps of x86 and aarch64 code, without a disassembler. Code for other CPUs seems to have none.
#pragma once

#include "core/symbols/elf/function_ranges.h"

namespace ember {

struct Branch {
    enum class Via : std::uint8_t { Address, Slot, Register };

    ElfAddress start{};
    ElfAddress end{};
    bool isCall = false;
    Via via = Via::Register;
    ElfAddress target{};  // for Slot, the entry of the global offset table that holds it
};

// The call that returns to this address.
std::optional<Branch> callBefore(const ElfFile& file, ElfAddress returnAddress);

// All but the jumps of a `switch`. On x86, whose instructions can start at any byte, also whatever only looks like one.
std::vector<Branch> possibleBranchesIn(const ElfFile& file, AddressRange range);

}  // namespace ember
