#include "core/rings/ring.h"

#include "core/rings/ring_request.h"

#include <sys/mman.h>

#include <cerrno>
#include <cstring>

namespace ember {

perf_event_attr dummyEvent(clockid_t clock) {
    perf_event_attr attr{};
    attr.size = sizeof attr;
    attr.type = PERF_TYPE_SOFTWARE;
    attr.config = PERF_COUNT_SW_DUMMY;
    attr.sample_type = RecordTrailer::fields;
    attr.exclude_kernel = attr.exclude_hv = attr.sample_id_all = attr.use_clockid = true;
    attr.clockid = clock;
    return attr;
}

std::unique_ptr<Ring> Ring::allocate(KernelAccess& kernel, int cpu, Size size, clockid_t clock) {
    perf_event_attr attr = dummyEvent(clock);
    attr.disabled = attr.watermark = true;
    attr.wakeup_watermark = std::uint32_t(size.watermark);
    Descriptor owner = kernel.openEvent(attr, {.task = 0, .cpu = cpu});
    if (!owner.isOpen())
        throw KernelError(KernelError::Step::OpenEvent, errno);

    const std::size_t mappedSize = size.bytes + sysconf(_SC_PAGESIZE);
    kernel.payForRing(owner.descriptor(), mappedSize);
    void* mapping = mmap(nullptr, mappedSize, PROT_READ | PROT_WRITE, MAP_SHARED, owner.descriptor(), 0);
    if (mapping != MAP_FAILED)
        return std::unique_ptr<Ring>(new Ring(std::move(owner), {static_cast<std::byte*>(mapping), mappedSize}, size));
    if (errno != EPERM && errno != ENOMEM)
        throw KernelError(KernelError::Step::MapRing, errno);
    return nullptr;
}

Ring::Ring(Descriptor owner, std::span<std::byte> mapping, Size size)
    : m_owner(std::move(owner)), m_mapping(mapping), m_data(mapping.last(size.bytes)), m_watermark(size.watermark) {}

Ring::~Ring() {
    munmap(m_mapping.data(), m_mapping.size());
}

std::uint64_t Ring::wordOf(std::uint64_t position) const {
    std::uint64_t word = 0;
    std::memcpy(&word, &m_data[position & (m_data.size() - 1)], sizeof word);
    return word;
}

std::span<const std::byte> Ring::peek(std::uint64_t position, std::size_t size, std::vector<std::byte>& room) const {
    const std::span<const std::byte> rest = m_data.subspan(position & (m_data.size() - 1));
    if (size <= rest.size())
        return rest.first(size);
    room.assign(rest.begin(), rest.end());
    room.insert(room.end(), m_data.begin(), m_data.begin() + std::ptrdiff_t(size - rest.size()));
    return room;
}

}  // namespace ember
