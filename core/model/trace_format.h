// The layout of a tracepoint's raw payload.
#pragma once

#include "core/base/byte_reader.h"
#include "core/base/ids.h"

#include <optional>
#include <string>
#include <vector>

namespace ember {

struct TraceField {
    enum class Shape : std::uint8_t { Number, Text, Array };

    std::string name;
    std::string type;  // as declared: `unsigned long`
    Shape shape = Shape::Number;
    std::uint32_t offset = 0;
    std::uint32_t size = 0;
    std::uint32_t elementSize = 0;  // of an array
    bool isSigned = false;
    bool isDynamic = false;   // __data_loc: it holds the offset and length of its bytes
    bool isRelative = false;  // __rel_loc: that offset counts from the field's end
};

struct TraceFormat {
    std::string system;
    std::string text;  // as the kernel gave it, with its `print fmt`
    std::endian order = std::endian::native;
    int longSize = 8;
    std::vector<TraceField> fields;  // the `common_` fields come first

    const TraceField* field(std::string_view name) const;

    // Whether all of the field's bytes are there.
    bool holds(const TraceField& field, Bytes payload) const;
    // These give nothing if the field is null or the payload too short. A signed number is sign-extended.
    Bytes bytesOf(const TraceField* field, Bytes payload) const;
    std::optional<std::uint64_t> numberOf(const TraceField* field, Bytes payload, std::size_t element = 0) const;
    std::string_view textOf(const TraceField* field, Bytes payload) const;
};

enum class PayloadId : std::uint64_t { Empty = 0 };

// The raw payloads of all samples, concatenated.
class Payloads {
public:
    Payloads() = default;
    explicit Payloads(Bytes all) : m_bytes(all.begin(), all.end()) {}

    Bytes all() const { return m_bytes; }
    bool holds(PayloadId id) const { return (raw(id) >> sizeBits) + (raw(id) & UINT16_MAX) <= m_bytes.size(); }
    PayloadId add(Bytes payload);  // at most 65,535 bytes, as a record is
    Bytes operator[](PayloadId id) const { return Bytes(m_bytes).subspan(raw(id) >> sizeBits, raw(id) & UINT16_MAX); }

private:
    static constexpr unsigned sizeBits = 16;

    std::vector<std::byte> m_bytes;
};

}  // namespace ember
