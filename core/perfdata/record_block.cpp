#include "core/perfdata/record_block.h"

namespace ember {

BufferPool::Buffer BufferPool::take() {
    const auto giveBack = [this](Storage* storage) {
        const std::scoped_lock lock(m_mutex);
        m_free.emplace_back(storage);
    };
    const std::scoped_lock lock(m_mutex);
    if (m_free.empty())
        return {std::make_unique_for_overwrite<Storage>().release(), giveBack};
    Buffer buffer(m_free.back().release(), giveBack);
    m_free.pop_back();
    return buffer;
}

}  // namespace ember
