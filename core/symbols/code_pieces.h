// What all readers of code have in common.
#pragma once

#include "core/base/error.h"
#include "core/model/code.h"

namespace ember {

// A piece with room for its bytes. Throws an Error for an ELF machine that we cannot disassemble, or an absurd size.
CodePiece blankPiece(std::uint32_t machine, ModuleOffset offset, std::uint64_t address, std::uint64_t size);

// For a place of which nothing says where its function starts.
Error unboundedCode();

}  // namespace ember
