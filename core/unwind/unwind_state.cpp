#include "core/unwind/unwind_state.h"

namespace ember {

UnwindState::UnwindState(const Architecture& architecture, std::uint64_t registerMask, ByteReader registers,
                         Bytes stack)
    : m_architecture(&architecture),
      m_wordMask(architecture.wordSize == 8 ? UINT64_MAX : UINT32_MAX),
      m_stack(stack, registers.order()),
      m_wordStarts(stack.size() < architecture.wordSize ? 0 : stack.size() - architecture.wordSize + 1) {
    for (; registerMask != 0; registerMask &= registerMask - 1) {
        const std::uint64_t value = registers.u64("register");
        const auto bit = static_cast<std::size_t>(std::countr_zero(registerMask));
        if (bit < architecture.registerOfPerfBit.size() && architecture.registerOfPerfBit[bit] != Architecture::ignored)
            set(architecture.registerOfPerfBit[bit], wrapped(value));
    }
    m_stackStart = m_values[architecture.stackPointer];
}

UnwindState::UnwindState(const Architecture& architecture, std::uint64_t stackPointer, Bytes stack)
    : UnwindState(architecture, 0, {}, stack) {
    set(architecture.stackPointer, stackPointer);
    m_stackStart = stackPointer;
}

}  // namespace ember
