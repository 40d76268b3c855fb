#include "core/perfdata/record_block.h"

namespace ember {

BufferPool::Buffer BufferPool::take() {
    const auto giveBack = [this](Storage* storage) {
        const std::scoped_lock lock(m_mutex);
        m_free.push_back(storage);
    };
    const std::scoped_lock lock(m_mutex);
    if (m_free.empty()) {
        Slab& slab = *m_slabs.emplace_back(std::make_unique_for_overwrite<Slab>());
        adviseHugePages(&slab, sizeof slab);
        for (Storage& storage : slab.buffers)
            m_free.push_back(&storage);
    }
    Buffer buffer(m_free.back(), giveBack);
    m_free.pop_back();
    return buffer;
}

}  // namespace ember
