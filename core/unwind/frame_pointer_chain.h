// The kernel can walk frame pointers at the instant of a sample, and so into a stack that it does not copy. That is
// the only trace of the callers of a function that has switched stacks.
#pragma once

#include "core/unwind/stack_walker.h"

namespace ember {

// The return addresses in the chain of frame records that starts at `framePointer`, which some frame of the `sample`
// has. `callers` is the kernel's whole chain, after the sample's own address. Empty unless the copy shows that the
// kernel's walk came to that record, as it does not if some function used the register for something else.
ByteReader callersFrom(std::uint64_t framePointer, const UnwindState& sample, ByteReader callers);

}  // namespace ember
