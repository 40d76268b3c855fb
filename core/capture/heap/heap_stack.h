#pragma once

#include "core/capture/heap/heap_channel.h"
#include "core/ingest/user_stack.h"

namespace ember {

// The call stack of an allocation, without the preloaded library's frames.
struct HeapStack {
    std::vector<StackFrame> frames;  // innermost first, each with the address of its call as its code
    std::optional<FrameKind> gap;
    std::uint64_t fingerprint = 0;

    // Unwinds the copy, if there is one, and leaves the steps through its frames in the channel.
    void read(const HeapMessage::Stack& sent, HeapChannel& channel, const LocatedSample& located, CodeCache& code,
              std::string_view machine);
};

}  // namespace ember
