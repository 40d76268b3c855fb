// The record that our JVM agent adds to the jitdump format, and that other readers skip. The agent includes this file.
//
// It describes the code of the next JIT_CODE_LOAD. After the usual record header come a HotSpotCode, and for a
// compiled method its scopes, in the order of their addresses. Each is a HotSpotScope and its `added` HotSpotFrames.
#pragma once

#include <cstdint>
#include <string_view>

namespace ember {

// In a line's file, it follows the jar that the class came from: `/srv/h2.jar!/org/h2/Driver.java`.
constexpr std::string_view jarSeparator = "!/";

constexpr std::uint32_t hotSpotRecordKind = 0x454D4201;  // it is also the padding of the file's header

// What the agent answers when it is attached to a JVM that is still starting.
constexpr int jvmNotReady = 2;

struct HotSpotCode {
    enum class Kind : std::uint32_t {
        Compiled,
        Stub,
        Interpreter,
        // Not machine code: a method, loaded where its interpreted frames point. Its code index is its jmethodID.
        Bytecode,
    };

    Kind kind{};
    std::int32_t frameSize = 0;  // in bytes, with the return address; 0 if it varies, and -1 if it is unknown
    // For the interpreter: where a frame has its bytecode pointer, in bytes from its frame pointer; 0 if unknown.
    std::int32_t bytecodeSlot = 0;
};

// The inline chain of the instructions from the previous scope's end to this one's.
struct HotSpotScope {
    std::uint32_t end = 0;     // from the start of the code
    std::uint16_t shared = 0;  // how many outer frames are the previous scope's
    std::uint16_t added = 0;
};

struct [[gnu::packed]] HotSpotFrame {
    std::uint64_t method = 0;  // the code index of its Bytecode
    std::uint32_t bytecodeIndex = 0;
};

}  // namespace ember
