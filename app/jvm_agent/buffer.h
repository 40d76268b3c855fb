#pragma once

#include <cstdlib>
#include <cstring>
#include <string_view>

namespace ember {

// Growing bytes, without the C++ library. If memory runs out it stays empty.
class Buffer {
public:
    Buffer() = default;
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;
    ~Buffer() { std::free(m_data); }  // NOLINT(cppcoreguidelines-no-malloc)

    std::string_view view() const { return {m_data, m_hasFailed ? 0 : m_size}; }
    std::size_t size() const { return m_size; }
    void clear() { m_size = 0; }

    void zeros(std::size_t count) {
        if (char* room = grow(count))
            std::memset(room, 0, count);
    }
    void text(std::string_view bytes) {
        if (char* room = bytes.empty() ? nullptr : grow(bytes.size()))
            std::memcpy(room, bytes.data(), bytes.size());
    }
    void add(const auto&... values) { (text({reinterpret_cast<const char*>(&values), sizeof values}), ...); }
    void overwrite(std::size_t offset, const auto& value) {
        if (!m_hasFailed)
            std::memcpy(m_data + offset, &value, sizeof value);
    }

private:
    char* grow(std::size_t count) {
        if (!m_hasFailed && m_size + count > m_capacity) {
            m_capacity = (2 * (m_size + count)) + 256;
            void* grown = std::realloc(m_data, m_capacity);  // NOLINT(cppcoreguidelines-no-malloc)
            m_hasFailed = !grown;
            m_data = grown ? static_cast<char*>(grown) : m_data;
        }
        m_size += count;
        return m_hasFailed ? nullptr : m_data + m_size - count;
    }

    char* m_data = nullptr;
    std::size_t m_size = 0;
    std::size_t m_capacity = 0;
    bool m_hasFailed = false;
};

}  // namespace ember
