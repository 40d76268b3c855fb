// Who owns a block of memory: the code that the user can change to allocate less.
#pragma once

#include "core/model/source_line.h"
#include "core/query/profile.h"

namespace ember {

enum class MemoryOwnerId : std::uint32_t {};

// The innermost frame of the user's code that the filter leaves of an allocation's stack, or else the innermost of any
// code. An allocator, or a wrapper such as `xmalloc`, is passed over.
struct MemoryOwner {
    FunctionId function{};
    SourceLine line;  // empty if it is not known

    bool operator==(const MemoryOwner&) const = default;
};

struct MemoryOwners {
    Table<MemoryOwnerId, MemoryOwner> all;
    Table<StackId, MemoryOwnerId> ofStack;  // set for the selected stacks
};

// It reads debug information.
MemoryOwners ownersOf(const Profile& profile, std::span<const Selection* const> selections, Progress& progress);

QString ownerLabel(const Recording& recording, const MemoryOwner& owner);  // parse (lexer.c:41)

}  // namespace ember
