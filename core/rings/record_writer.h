#pragma once

#include <linux/perf_event.h>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>

namespace ember {

// Appends values to a string, in this machine's byte order.
class ByteWriter {
public:
    explicit ByteWriter(std::string& output) : m_output(output), m_start(output.size()) {}

    template <class... Value>
        requires(... && (std::is_trivially_copyable_v<Value> && !std::is_pointer_v<Value> && !std::is_array_v<Value>))
    ByteWriter& add(const Value&... values) {
        (m_output.append(reinterpret_cast<const char*>(&values), sizeof values), ...);
        return *this;
    }
    ByteWriter& bytes(std::string_view content) {
        m_output += content;
        return *this;
    }
    // With NULs up to a multiple of eight bytes from the start.
    ByteWriter& pad() {
        m_output.append((8 - (size() % 8)) % 8, '\0');
        return *this;
    }
    ByteWriter& text(std::string_view content) { return bytes(content).add('\0').pad(); }
    // As a feature section has it: its padded length comes first.
    ByteWriter& sizedText(std::string_view content) {
        const std::size_t from = size() + sizeof(std::uint32_t);
        return add(std::uint32_t(((from + content.size() + 8) / 8 * 8) - from)).text(content);
    }

    std::size_t size() const { return m_output.size() - m_start; }

protected:
    char* start() const { return &m_output[m_start]; }

private:
    std::string& m_output;
    std::size_t m_start;
};

// Appends one record of `perf.data`, whose size is filled in when the writer is destroyed.
class RecordWriter : public ByteWriter {
public:
    static constexpr std::size_t maxSize = UINT16_MAX / 8 * 8;

    RecordWriter(std::string& output, auto type, std::uint16_t misc = 0) : ByteWriter(output) {
        add(perf_event_header{std::uint32_t(type), misc, 0});
    }
    RecordWriter(const RecordWriter&) = delete;
    RecordWriter& operator=(const RecordWriter&) = delete;
    ~RecordWriter() {
        const auto whole = std::uint16_t(size());
        std::memcpy(start() + offsetof(perf_event_header, size), &whole, sizeof whole);
    }
};

}  // namespace ember
