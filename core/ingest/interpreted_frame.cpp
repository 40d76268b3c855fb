#include "core/ingest/interpreted_frame.h"

namespace ember {

InterpretedFrame InterpretedFrame::read(const UnwindState& frame, bool isInterrupted, std::int16_t bytecodeSlot,
                                        CodeCache& code, const ProcessImage& image) {
    constexpr std::uint8_t framePointer = 6;
    constexpr std::uint8_t bytecodeRegister = 13;  // on entry it has the caller's stack pointer
    constexpr std::int16_t lastStackPointerSlot = -16;
    constexpr std::int16_t methodSlot = -24;
    constexpr std::uint64_t largestFrame = 1 << 19;
    if (!frame.isKnown(framePointer))
        return {};
    const std::uint64_t base = frame[framePointer];
    const auto slot = [&](std::int16_t offset) {
        return frame.isInCopy(base + offset) ? frame.wordAt(base + offset) : 0;
    };
    const auto placeOf = [&](std::uint64_t address) { return image.generated.find(ProcessAddress{address}); };
    const std::uint64_t current = isInterrupted && frame.isKnown(bytecodeRegister) ? frame[bytecodeRegister] : 0;
    const bool isBeingBuilt = isInterrupted && frame.isBelowCopy(base + bytecodeSlot) && frame.isInCopy(base);

    // An interpreted caller has noted that stack pointer, from Java 21 on as a number of words from its frame pointer.
    if (const std::uint64_t noted = slot(lastStackPointerSlot);
        current - frame[frame.architecture().stackPointer] < largestFrame && !isBeingBuilt && noted != current &&
        base + (8 * noted) != current)
        return {Status::Unlinked};
    if (!frame.isInCopy(base + methodSlot) && !isBeingBuilt)
        return {frame.isJustAboveCopy(base) ? Status::PastCopy : Status::Unnamed};

    // The slot is only written at calls, and the register is a callee's for a moment after each. A native method has
    // no bytecodes.
    std::uint64_t address = isBeingBuilt ? current : slot(bytecodeSlot);
    if (!code.inFrame(image, ProcessAddress{address}, base + 8, frame.architecture()).isBytecode())
        address = slot(methodSlot);
    else if (const std::optional<Mapping> method = current == 0 ? std::nullopt : placeOf(address);
             method && method->contains(ProcessAddress{current}))
        address = current;
    const CodeFacts& facts = code.inFrame(image, ProcessAddress{address}, base + 8, frame.architecture());
    return facts.isBytecode() ? InterpretedFrame{Status::Named, ProcessAddress{address}, facts} : InterpretedFrame();
}

}  // namespace ember
