#include "core/python/process_memory.h"

#include <climits>
#include <system_error>

namespace ember {
namespace {

iovec remoteRange(std::uint64_t address, std::size_t size) {
    return {std::bit_cast<void*>(std::uintptr_t(address)), size};
}

}  // namespace

std::size_t readFromProcess(Pid thread, std::uint64_t address, std::span<std::byte> into) {
    const iovec local{into.data(), into.size()};
    const iovec remote = remoteRange(address, into.size());
    return std::max<ssize_t>(process_vm_readv(thread, &local, 1, &remote, 1, 0), 0);
}

// The kernel stops at the first range that is no longer mapped.
void ProcessMemory::begin(Pid thread, const Footprint& expected, std::uint64_t stackPointer, Bytes stackCopy) {
    m_thread = thread;
    beginCopy({}, stackPointer, stackCopy);
    m_ranges.clear();
    std::uint64_t end = 0;
    for (const std::uint64_t block : expected) {
        if (block == end && !m_ranges.empty())
            m_ranges.back().iov_len += blockSize;
        else
            m_ranges.push_back(remoteRange(block, blockSize));
        end = block + blockSize;
    }
    m_content.resize(std::max(m_content.size(), expected.size()));
    const iovec local{m_content.data(), expected.size() * blockSize};
    const ssize_t count =
        process_vm_readv(thread, &local, 1, m_ranges.data(), std::min<std::size_t>(m_ranges.size(), IOV_MAX), 0);
    m_blocks.clear();
    for (std::uint32_t slot = 0; slot < std::max<ssize_t>(count, 0) / blockSize; ++slot)
        m_blocks.push_back({expected[slot], slot});
}

void ProcessMemory::end(Footprint& used) const {
    used.clear();
    for (const Block& block : m_blocks) {
        if (block.isUsed)
            used.push_back(block.address);
    }
}

void ProcessMemory::beginCopy(std::function<Bytes(std::uint64_t)> copied, std::uint64_t stackPointer, Bytes stackCopy) {
    m_copied = std::move(copied);
    m_stackPointer = stackPointer;
    m_stackCopy = stackCopy;
}

void ProcessMemory::copy(std::uint64_t address, std::span<std::byte> into) {
    while (!into.empty()) {
        const Bytes rest = bytesFrom(address);
        const std::size_t count = std::min(rest.size(), into.size());
        std::memcpy(into.data(), rest.data(), count);
        into = into.subspan(count);
        address += count;
    }
}

std::string ProcessMemory::text(std::uint64_t address, std::size_t size) {
    std::string content(size, '\0');
    read(address, std::as_writable_bytes(std::span(content)));
    return content;
}

Bytes ProcessMemory::bytesFrom(std::uint64_t address) {
    if (address - m_stackPointer < m_stackCopy.size())
        return m_stackCopy.subspan(address - m_stackPointer);
    return m_copied ? m_copied(address) : blockAt(address - (address % blockSize)).subspan(address % blockSize);
}

Bytes ProcessMemory::blockAt(std::uint64_t address) {
    auto block = std::ranges::lower_bound(m_blocks, address, {}, &Block::address);
    if (block == m_blocks.end() || block->address != address) {
        const auto slot = std::uint32_t(m_blocks.size());
        m_content.resize(std::max<std::size_t>(m_content.size(), slot + 1));
        read(address, m_content[slot]);
        block = m_blocks.insert(block, {address, slot});
    }
    block->isUsed = true;
    return m_content[block->slot];
}

void ProcessMemory::read(std::uint64_t address, std::span<std::byte> into) const {
    errno = EFAULT;  // for a partial read
    if (readFromProcess(m_thread, address, into) != into.size())
        throw std::system_error(errno, std::generic_category());
}

}  // namespace ember
