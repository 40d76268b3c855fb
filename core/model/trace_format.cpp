#include "core/model/trace_format.h"

#include <algorithm>

namespace ember {
namespace {

std::optional<Bytes> partOf(Bytes bytes, std::size_t offset, std::size_t size) {
    return offset <= bytes.size() && size <= bytes.size() - offset ? std::optional(bytes.subspan(offset, size))
                                                                   : std::nullopt;
}

std::optional<Bytes> find(const TraceField& field, Bytes payload, std::endian order) {
    const std::optional<Bytes> own = partOf(payload, field.offset, field.size);
    if (!own || !field.isDynamic)
        return own;
    if (own->size() != 4)
        return std::nullopt;
    const std::uint32_t location = ByteReader(*own, order).u32("field");
    return partOf(payload, (location & UINT16_MAX) + (field.isRelative ? field.offset + 4 : 0), location >> 16U);
}

template <class Signed>
std::uint64_t extended(ByteReader reader, bool isSigned) {
    const auto value = reader.read<std::make_unsigned_t<Signed>>("field");
    return isSigned ? std::uint64_t(std::int64_t{Signed(value)}) : value;
}

}  // namespace

const TraceField* TraceFormat::field(std::string_view name) const {
    const auto found = std::ranges::find(fields, name, &TraceField::name);
    return found == fields.end() ? nullptr : &*found;
}

bool TraceFormat::holds(const TraceField& field, Bytes payload) const {
    return find(field, payload, order).has_value();
}

Bytes TraceFormat::bytesOf(const TraceField* field, Bytes payload) const {
    return field ? find(*field, payload, order).value_or(Bytes()) : Bytes();
}

std::optional<std::uint64_t> TraceFormat::numberOf(const TraceField* field, Bytes payload, std::size_t element) const {
    if (!field)
        return std::nullopt;
    const std::size_t size = field->shape == TraceField::Shape::Number ? field->size : field->elementSize;
    const ByteReader reader(partOf(bytesOf(field, payload), element * size, size).value_or(Bytes()), order);
    switch (reader.left()) {
    case 1:
        return extended<std::int8_t>(reader, field->isSigned);
    case 2:
        return extended<std::int16_t>(reader, field->isSigned);
    case 4:
        return extended<std::int32_t>(reader, field->isSigned);
    case 8:
        return extended<std::int64_t>(reader, field->isSigned);
    default:
        return std::nullopt;
    }
}

std::string_view TraceFormat::textOf(const TraceField* field, Bytes payload) const {
    const std::string_view letters = asText(bytesOf(field, payload));
    return letters.substr(0, letters.find('\0'));
}

PayloadId Payloads::add(Bytes payload) {
    const PayloadId id{(m_bytes.size() << sizeBits) | payload.size()};
    m_bytes.insert(m_bytes.end(), payload.begin(), payload.end());
    return id;
}

}  // namespace ember
