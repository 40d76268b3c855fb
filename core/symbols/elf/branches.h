// Finds calls and jumps in x86 and aarch64 code, without a disassembler. On other architectures it finds none.
#pragma once

#include "core/symbols/elf/function_ranges.h"

namespace ember {

struct BranchInstruction {
    enum class Via : std::uint8_t { Address, Slot, Register };

    ElfAddress start{};
    ElfAddress end{};
    bool isCall = false;
    Via via = Via::Register;
    ElfAddress target{};  // for Slot, the GOT entry that holds the target
};

// The call that returns to this address.
std::optional<BranchInstruction> callBefore(const ElfFile& file, ElfAddress returnAddress);

// All branches except `switch` jumps. On x86, where an instruction can start at any byte, also false positives.
std::vector<BranchInstruction> possibleBranchesIn(const ElfFile& file, AddressRange range);

}  // namespace ember
