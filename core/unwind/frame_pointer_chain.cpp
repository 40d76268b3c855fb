#include "core/unwind/frame_pointer_chain.h"

namespace ember {

ByteReader callersFrom(std::uint64_t framePointer, const UnwindState& sample, ByteReader callers) {
    const Architecture& architecture = sample.architecture();
    const std::uint8_t number = architecture.withFramePointer->cfa.source;
    if (!sample.isKnown(number))
        return {};
    for (std::uint64_t record = sample[number]; record != framePointer; record = sample.wordAt(record)) {
        const std::uint64_t returnAddress = record + architecture.wordSize;
        if (callers.atEnd() || !sample.isInCopy(record) || !sample.isInCopy(returnAddress) ||
            ((callers.u64("call chain") ^ sample.wordAt(returnAddress)) & architecture.codeAddressMask) != 0)
            return {};
    }
    return callers;
}

}  // namespace ember
