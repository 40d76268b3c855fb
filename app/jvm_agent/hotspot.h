#pragma once

#include "app/jvm_agent/jvmti.h"

namespace ember {

// What JVMTI does not tell, read from HotSpot's own structures. It publishes their layout for debuggers, as VMStructs.
class HotSpot {
public:
    struct Blob {
        std::int32_t frameSize = -1;    // see HotSpotCode
        const char* codeEnd = nullptr;  // after the stubs that follow a method's own instructions
    };

    HotSpot(const jvmti::Vm& vm, int majorVersion);

    // Of the code cache's entry that holds this address. It has the defaults if that cannot be found.
    Blob blobAt(const char* code) const;
    // Where the method's interpreted frames point: at its bytecodes, or at the `Method` of a native one, whose size is
    // 0. Null if that is not known.
    const char* interpretedAddressOf(jvmti::Method method, std::size_t bytecodeSize) const;
    // See HotSpotCode.
    std::int32_t bytecodeSlot() const;

private:
    using Offset = std::intptr_t;  // negative if this version has no such field

    Blob blobIn(const char* heap, const char* code) const;

    int m_majorVersion;
    const char* m_onlyHeap = nullptr;  // these two are the addresses of static pointers
    const char* m_heapList = nullptr;
    Offset m_listLength = -1;
    Offset m_listData = -1;
    Offset m_heapMemory = -1;
    Offset m_heapSegmentMap = -1;
    Offset m_heapSegmentShift = -1;
    Offset m_spaceLow = -1;
    Offset m_spaceHigh = -1;
    Offset m_blockHeaderSize = -1;
    Offset m_blobFrameSize = -1;
    Offset m_blobDataOffset = -1;
    Offset m_constMethod = -1;
    Offset m_constMethodSize = -1;
    Offset m_bytecodeSize = -1;
};

}  // namespace ember
