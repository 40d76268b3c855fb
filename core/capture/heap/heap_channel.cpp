#include "core/capture/heap/heap_channel.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <cstring>

namespace ember {

std::optional<HeapMessage::Stack> HeapMessage::stack() const {
    heap::MessageStack part;
    if (rest.size() < sizeof part || !head.mayHaveStack())
        return std::nullopt;
    std::memcpy(&part, rest.data(), sizeof part);
    const Bytes tail = rest.subspan(sizeof part);
    const std::size_t ofAddresses = 8 * std::size_t{part.addresses};
    if (ofAddresses + part.copySize > tail.size())
        return std::nullopt;
    return Stack{part, ByteReader(tail.first(ofAddresses)), tail.subspan(ofAddresses, part.copySize)};
}

std::shared_ptr<HeapChannel> HeapChannel::map(const Descriptor& file, const heap::Greeting& greeting,
                                              std::size_t ringSize) {
    const std::size_t size = sizeof(heap::Channel) + ringSize;
    struct stat status{};
    if (fcntl(file.descriptor(), F_GET_SEALS) != F_SEAL_SHRINK || fstat(file.descriptor(), &status) != 0 ||
        std::cmp_not_equal(status.st_size, size))
        return nullptr;
    void* const start = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, file.descriptor(), 0);
    return start == MAP_FAILED ? nullptr
                               : std::make_shared<HeapChannel>(*static_cast<heap::Channel*>(start), greeting, ringSize);
}

HeapChannel::~HeapChannel() {
    m_shared.isClosed = true;
    munmap(&m_shared, sizeof(heap::Channel) + m_ringSize);
}

}  // namespace ember
