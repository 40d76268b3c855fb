#include "core/symbols/code_pieces.h"

#include <elf.h>

namespace ember {
namespace {

constexpr unsigned maxMebibytes = 4;

InstructionSet instructionSetOf(std::uint32_t machine) {
    switch (machine) {
    case EM_X86_64:
        return InstructionSet::Amd64;
    case EM_386:
        return InstructionSet::I386;
    case EM_AARCH64:
        return InstructionSet::Arm64;
    case EM_ARM:
        return InstructionSet::Arm;
    default:
        throw Error(Tr::tr("This code is for another CPU (ELF machine %1) than those that can be disassembled: "
                           "x86-64, i386, aarch64 and ARM.")
                        .arg(machine));
    }
}

}  // namespace

CodePiece blankPiece(std::uint32_t machine, ModuleOffset offset, std::uint64_t address, std::uint64_t size) {
    if (size > maxMebibytes << 20U)
        throw Error(Tr::tr("This function has more than %1 MiB of code, which is the limit.").arg(maxMebibytes));
    return {false, instructionSetOf(machine), offset, address, std::vector<std::byte>(size)};
}

Error unboundedCode() {
    return Error(Tr::tr("Neither a symbol nor an unwind table says where this function starts. Install its debug "
                        "symbols, or do not strip it."));
}

}  // namespace ember
