#pragma once

#include "core/base/byte_reader.h"
#include "core/base/ids.h"

#include <sys/uio.h>

#include <functional>
#include <vector>

namespace ember {

// Returns how many bytes it read. If none, errno says why.
std::size_t readFromProcess(Pid thread, std::uint64_t address, std::span<std::byte> into);

// A running process's memory, for following pointers. Each step would cost a system call, but a thread's frames lie
// mostly where they lay a moment ago. So what one visit used is fetched in a single call when the next begins.
class ProcessMemory {
public:
    using Footprint = std::vector<std::uint64_t>;  // the addresses of blocks, ascending

    // Forgets what was read before. What lies in the copy of the stack is taken from there.
    void begin(Pid thread, const Footprint& expected, std::uint64_t stackPointer, Bytes stackCopy);
    void end(Footprint& used) const;
    // The same for a moment that has passed: the rest is only what `copied` has from an address on.
    void beginCopy(std::function<Bytes(std::uint64_t address)> copied, std::uint64_t stackPointer, Bytes stackCopy);

    // These throw a std::system_error if the memory is not mapped, or may not be read.
    void copy(std::uint64_t address, std::span<std::byte> into);
    std::string text(std::uint64_t address, std::size_t size);  // not worth fetching next time
    template <class Value = std::uint64_t>
    Value at(std::uint64_t address) {
        Value value{};
        copy(address, std::as_writable_bytes(std::span(&value, 1)));
        return value;
    }

private:
    static constexpr std::size_t blockSize = 512;

    struct Block {
        std::uint64_t address = 0;
        std::uint32_t slot = 0;  // in m_content
        bool isUsed = false;
    };

    Bytes bytesFrom(std::uint64_t address);
    Bytes blockAt(std::uint64_t address);
    void read(std::uint64_t address, std::span<std::byte> into) const;

    Pid m_thread = 0;
    std::uint64_t m_stackPointer = 0;
    Bytes m_stackCopy;
    std::function<Bytes(std::uint64_t address)> m_copied;
    std::vector<Block> m_blocks;  // by address
    std::vector<std::array<std::byte, blockSize>> m_content;
    std::vector<iovec> m_ranges;
};

}  // namespace ember
