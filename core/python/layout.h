// Where a 64-bit CPython keeps what a profiler needs. The names are those of its own structures' fields.
#pragma once

#include "core/base/byte_reader.h"

#include <optional>

namespace ember {

struct PythonLayout {
    using Offset = std::uint64_t;

    int minor = 0;  // the version is 3.minor

    Offset interpretersHead = 0;  // in _PyRuntimeState
    struct {
        Offset next = 0;
        Offset threadsHead = 0;
    } interpreter;
    struct {
        Offset next = 8;
        Offset threadId = 0;
        Offset frame = 0;   // not in 3.11 and 3.12, where the cframe has it
        Offset cframe = 0;  // from 3.10 to 3.12
    } thread;
    struct {
        Offset currentFrame = 0;
        Offset previous = 0;
    } cframe;
    struct {
        Offset previous = 0;
        Offset code = 0;
        Offset globals = 0;
        Offset instruction = 0;  // an index up to 3.10, then a pointer
        Offset owner = 0;        // from 3.12
        Offset tlbcIndex = 0;    // where each thread has its own bytecode
    } frame;
    struct {
        Offset filename = 0;
        Offset name = 0;  // the qualified one, from 3.11
        Offset firstLine = 0;
        Offset lineTable = 0;
        Offset bytecode = 0;  // from 3.11
        Offset tlbc = 0;
    } code;
    Offset objectType = 8;
    Offset bytesSize = 16;  // a type's name follows the same field
    Offset bytesData = 32;
    struct {
        Offset length = 16;
        Offset state = 32;
        unsigned kindShift = 2;  // in the state, where `compact` and `ascii` follow it
        Offset asciiData = 48;
        Offset compactData = 72;
    } unicode;

    static constexpr int oldestMinor = 8;
    static constexpr int newestMinor = 14;
    static constexpr std::size_t debugOffsetsSize = 1024;  // at most
    static constexpr std::size_t threadStateSize = 512;    // at most
    static constexpr std::uint64_t tagBits = 3;            // of a frame's reference to its code
    static constexpr std::uint8_t firstOwnerOfEntryFrames = 3;

    // From 3.13, _PyRuntime begins with a table of offsets, which is as the build has them.
    static std::optional<PythonLayout> of(int minor, Bytes startOfRuntime);
};

}  // namespace ember
