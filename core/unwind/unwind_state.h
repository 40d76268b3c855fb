#pragma once

#include "core/base/byte_reader.h"
#include "core/unwind/architecture.h"

namespace ember {

// A thread's registers in one frame, and the copy of its stack. Nothing outside the copy can be read.
class UnwindState {
public:
    // `registers` has a word for each bit of `registerMask`; `stack` starts at the stack pointer among them.
    UnwindState(const Architecture& architecture, std::uint64_t registerMask, ByteReader registers, Bytes stack);
    // Only the stack pointer is known.
    UnwindState(const Architecture& architecture, std::uint64_t stackPointer, Bytes stack);

    const Architecture& architecture() const { return *m_architecture; }

    // These run for every saved register of every frame, where GCC makes std::optional several times as slow.
    bool isKnown(std::uint64_t number) const { return number < m_isKnown.size() && m_isKnown[number]; }
    std::uint64_t operator[](std::uint64_t number) const { return m_values[number]; }  // if it is known
    void set(std::uint8_t number, std::uint64_t value) {
        m_isKnown[number] = true;
        m_values[number] = value;
    }
    void forget(std::uint8_t number) { m_isKnown[number] = false; }

    bool isInCopy(std::uint64_t address) const { return wrapped(address - m_stackStart) < m_wordStarts; }
    [[gnu::always_inline]] std::uint64_t wordAt(std::uint64_t address) const {  // if it is in the copy
        ByteReader word = m_stack.ahead(wrapped(address - m_stackStart), "stack");
        return m_wordMask == UINT64_MAX ? word.u64("stack") : word.u32("stack");
    }
    bool isBelowCopy(std::uint64_t address) const { return wrapped(address) < m_stackStart; }
    // Whether it is in the copy, or no further past its end than the kernel's frame for a signal reaches.
    bool isNearCopy(std::uint64_t address) const { return wrapped(address - m_stackStart) < m_wordStarts + (16 << 10); }
    // Whether a longer copy could have included the address, so it is not on another stack.
    bool isJustAboveCopy(std::uint64_t address) const {
        constexpr std::uint64_t usualStackSize = 8 << 20;
        return wrapped(address - m_stackStart) < usualStackSize;
    }

    std::uint64_t wrapped(std::uint64_t value) const { return value & m_wordMask; }

private:
    const Architecture* m_architecture;
    std::uint64_t m_wordMask;
    std::array<std::uint64_t, Architecture::maxRegisters> m_values{};
    std::array<bool, Architecture::maxRegisters> m_isKnown{};
    ByteReader m_stack;
    std::uint64_t m_stackStart = 0;
    std::uint64_t m_wordStarts;  // the number of offsets in the copy at which a whole word can be read
};

}  // namespace ember
