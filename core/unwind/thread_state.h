#pragma once

#include "core/base/byte_reader.h"
#include "core/unwind/architecture.h"

namespace ember {

// A thread's registers in one frame, and the copy of its stack. Nothing outside the copy can be read.
class ThreadState {
public:
    // `registers` has a word for each bit of `registerMask`; `stack` starts at the stack pointer among them.
    ThreadState(const Architecture& architecture, std::uint64_t registerMask, ByteReader registers, Bytes stack);

    const Architecture& architecture() const { return *m_architecture; }

    std::optional<std::uint64_t> get(std::uint64_t number) const {
        return number < m_values.size() && m_isKnown[number] ? std::optional(m_values[number]) : std::nullopt;
    }
    void set(std::uint8_t number, std::optional<std::uint64_t> value) {
        m_isKnown[number] = value.has_value();
        m_values[number] = value.value_or(0);
    }

    std::optional<std::uint64_t> readWord(std::uint64_t address) const {
        const std::uint64_t offset = wrapped(address - m_stackStart);
        if (offset >= m_stack.left() || m_stack.left() - offset < m_architecture->wordSize)
            return std::nullopt;
        ByteReader word = m_stack.ahead(offset, "stack");
        return m_architecture->wordSize == 8 ? word.u64("stack") : word.u32("stack");
    }
    bool isBelowCopy(std::uint64_t address) const { return wrapped(address) < m_stackStart; }
    // Whether a longer copy could have held it: it is not on some other stack.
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
};

}  // namespace ember
