#include "core/symbols/elf/branches.h"

#include <elf.h>

namespace ember {
namespace {

using Via = BranchInstruction::Via;

// The size of an x86 operand: its ModRM byte, an optional SIB byte, and a displacement.
std::size_t operandSize(std::uint8_t modRm, std::uint8_t sib) {
    constexpr std::array<std::size_t, 3> displacementSizes{0, 1, 4};
    const unsigned mode = modRm >> 6U;
    if (mode == 3)
        return 1;
    const bool hasSib = (modRm & 7U) == 4;
    const bool hasNoBase = mode == 0 && ((hasSib ? sib : modRm) & 7U) == 5;
    return (hasSib ? 2 : 1) + (hasNoBase ? 4 : displacementSizes.at(mode));
}

std::optional<BranchInstruction> decodeX86(Bytes code, ElfAddress address, bool is64Bit) {
    const auto byteAt = [&](std::size_t index) {
        return index < code.size() ? std::to_integer<std::uint8_t>(code[index]) : std::uint8_t{0};
    };
    // The last `distanceSize` bytes are a displacement from the instruction's end.
    const auto branch = [&](std::size_t size, std::size_t distanceSize, bool isCall,
                            Via via) -> std::optional<BranchInstruction> {
        if (size > code.size())
            return std::nullopt;
        ByteReader field(code.subspan(size - distanceSize), std::endian::little);
        const std::uint64_t end = raw(address) + size;
        const std::int64_t distance = distanceSize == 4 ? field.i32("distance") : std::int8_t(byteAt(size - 1));
        return BranchInstruction{address, ElfAddress{end}, isCall, via, ElfAddress{end + distance}};
    };
    const std::uint8_t opcode = byteAt(0);
    if (opcode == 0xe8 || opcode == 0xe9)
        return branch(5, 4, opcode == 0xe8, Via::Address);
    if (opcode == 0xeb)
        return branch(2, 1, false, Via::Address);
    if (opcode == 0x0f && (byteAt(1) & 0xf0U) == 0x80)
        return branch(6, 4, false, Via::Address);
    const unsigned operation = (byteAt(1) >> 3U) & 7U;
    if (opcode != 0xff || (operation != 2 && operation != 4))
        return std::nullopt;
    if (is64Bit && (byteAt(1) & 0xc7U) == 5)
        return branch(6, 4, operation == 2, Via::Slot);
    return branch(1 + operandSize(byteAt(1), byteAt(2)), 0, operation == 2, Via::Register);
}

std::optional<BranchInstruction> decodeArm64(Bytes code, ElfAddress address) {
    if (code.size() < 4 || raw(address) % 4 != 0)
        return std::nullopt;
    const std::uint32_t word = ByteReader(code, std::endian::little).u32("instruction");
    const ElfAddress end{raw(address) + 4};
    if ((word & 0x7c000000U) == 0x14000000U) {  // b, bl
        const std::int64_t distance = std::int32_t(word << 6U) / 16;
        return BranchInstruction{address, end, word >> 31U != 0, Via::Address, ElfAddress{raw(address) + distance}};
    }
    if ((word & 0xfedff000U) == 0xd61f0000U)  // br, blr, and their forms with pointer authentication
        return BranchInstruction{address, end, (word & (1U << 21U)) != 0, Via::Register};
    return std::nullopt;
}

std::optional<BranchInstruction> decode(const ElfFile& file, Bytes code, ElfAddress address) {
    if (file.machine() == EM_X86_64 || file.machine() == EM_386)
        return decodeX86(code, address, file.machine() == EM_X86_64);
    return file.machine() == EM_AARCH64 ? decodeArm64(code, address) : std::nullopt;
}

// A `switch` adds an entry of its table to a register, and jumps there. Nothing is added to a function's address.
bool endsSwitch(const BranchInstruction& branch, Bytes before, bool isX86) {
    if (branch.isCall || branch.via != Via::Register || before.size() < 5)
        return false;
    const auto byteBack = [&](std::size_t count) { return std::to_integer<unsigned>(before[before.size() - count]); };
    if (!isX86)
        return byteBack(1) == 0x8b;
    std::size_t prefixes = byteBack(1) == 0x41 ? 1 : 0;  // REX, for r8 to r15
    prefixes += byteBack(prefixes + 1) == 0x3e ? 1 : 0;  // notrack
    return (byteBack(prefixes + 3) & 0xfaU) == 0x48 && byteBack(prefixes + 2) == 0x01 && byteBack(prefixes + 1) >= 0xc0;
}

}  // namespace

// The direct forms come first, since the tail of one can look like a call through a register.
std::optional<BranchInstruction> callBefore(const ElfFile& file, ElfAddress returnAddress) {
    for (const std::uint64_t size : {5, 6, 2, 3, 4, 7}) {
        const ElfAddress start{raw(returnAddress) - size};
        const std::optional<BranchInstruction> branch = decode(file, file.bytesFrom(start), start);
        if (branch && branch->isCall && branch->end == returnAddress)
            return branch;
    }
    return std::nullopt;
}

std::vector<BranchInstruction> possibleBranchesIn(const ElfFile& file, AddressRange range) {
    const Bytes rest = file.bytesFrom(range.start);
    const Bytes code = rest.first(std::min<std::uint64_t>(range.size, rest.size()));
    const bool isX86 = file.machine() != EM_AARCH64;
    std::vector<BranchInstruction> branches;
    for (std::size_t offset = 0; offset < code.size(); offset += isX86 ? 1 : 4) {
        if (const auto first = std::to_integer<std::uint8_t>(code[offset]); isX86 && first < 0xe8 && first != 0x0f)
            continue;
        const std::optional<BranchInstruction> branch =
            decode(file, code.subspan(offset), ElfAddress{raw(range.start) + offset});
        if (branch && !endsSwitch(*branch, code.first(offset), isX86))
            branches.push_back(*branch);
    }
    return branches;
}

}  // namespace ember
