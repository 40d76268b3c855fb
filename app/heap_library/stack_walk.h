#pragma once

#include "app/heap_library/connection.h"

namespace ember::heap {

// Sends an Allocate or Map message with the caller's stack.
void sendWithStack(Channel& channel, MessageKind kind, std::uint64_t address, std::uint64_t size);

}  // namespace ember::heap
