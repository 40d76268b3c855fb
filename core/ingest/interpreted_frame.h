#pragma once

#include "core/ingest/code_cache.h"

namespace ember {

// A frame of HotSpot's interpreter on x86-64. All methods share its machine code, so the frame is shown at the address
// of its bytecode, where our agent's jitdump file has put the method.
struct InterpretedFrame {
    enum class Status : std::uint8_t {
        Unnamed,
        Named,
        PastCopy,
        Unlinked,  // the method is being entered, and the frame pointer is still an older frame's
    };

    Status status = Status::Unnamed;
    ProcessAddress address{};
    CodeFacts facts;

    static InterpretedFrame read(const UnwindState& frame, bool isInterrupted, std::int16_t bytecodeSlot,
                                 CodeCache& code, const ProcessImage& image);
};

}  // namespace ember
