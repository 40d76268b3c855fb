// Reads and writes protobuf's encoding of any struct that is described by an overload of `describe`:
//
//     void describe(auto& io, Like<Thread> auto& thread) {
//         io(1, thread.pid);
//         io(2, thread.name);
//     }
//
// Numbers, ids and enumerations are varints, signed ones in zigzag. A list of them is packed, and any other is
// repeated. Reading skips the fields that are not described, and throws a protozero::exception for what is malformed.
#pragma once

#include "core/base/byte_reader.h"
#include "core/base/table.h"

#include <protozero/pbf_reader.hpp>
#include <protozero/pbf_writer.hpp>

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <ranges>
#include <stdexcept>
#include <variant>

namespace ember::protobuf {

using Tag = protozero::pbf_tag_type;

template <class Actual, class Wanted>
concept Like = std::same_as<std::remove_const_t<Actual>, Wanted>;

template <class Type>
concept Number = std::integral<Type> || std::is_enum_v<Type>;

template <class Type>
concept Blob = std::same_as<Type, std::string> || std::same_as<Type, std::string_view> ||
               std::same_as<Type, std::vector<std::byte>>;

template <class Type>
concept List = std::ranges::range<Type> && !Blob<Type>;

template <class Type>
concept Maybe = !Number<Type> && requires(Type value) { *value, bool(value); };

// How an enumeration is stored: each value as its position in `values`.
template <class Enum, std::size_t Count>
struct WireEnum {
    std::array<Enum, Count> values;
    Enum ifUnknown;  // for values added by a later version

    Enum valueOf(std::uint64_t number) const { return number < Count ? values.at(number) : ifUnknown; }
    std::uint64_t numberOf(Enum value) const {
        const auto number = std::uint64_t(std::ranges::find(values, value) - values.begin());
        return number < Count ? number : throw std::logic_error("a value is missing from its wireEnum");
    }
};

// Each enumeration of one byte must specialise this, so that its own numbers never reach a file. Wider ones are ids.
template <class Enum>
constexpr auto wireEnum = nullptr;

template <class Type>
concept Enumeration = std::is_enum_v<Type> && sizeof(Type) == 1;

// With Differences, a column is delta-encoded, which suits numbers that are close to the one before.
enum class Coding : std::uint8_t { Plain, Differences };

// An entry of a map.
template <class Pair>
    requires Like<Pair, std::pair<typename Pair::first_type, typename Pair::second_type>>
void describe(auto& io, Pair& pair) {
    io(1, pair.first);
    io(2, pair.second);
}

// A list within a list is a message with one field, unless it is described otherwise.
template <class Io, class Type>
void describeMessage(Io& io, Type& value) {
    if constexpr (List<std::remove_const_t<Type>> && !requires { describe(io, value); })
        io(1, value);
    else
        describe(io, value);
}

class Writer {
public:
    explicit Writer(protozero::pbf_writer& out) : m_out(&out) {}

    template <class Type>
    void operator()(Tag tag, const Type& value) {
        if constexpr (List<Type>) {
            if constexpr (Number<std::ranges::range_value_t<Type>>)
                column(tag, value, std::identity());
            else
                std::ranges::for_each(value, [&](const auto& element) { write(tag, element); });
        } else if constexpr (Maybe<Type>) {
            if (value)
                write(tag, *value);
        } else {
            write(tag, value);
        }
    }

    // For a table whose row 0 is implicit.
    void afterFirst(Tag tag, const auto& rows) { (*this)(tag, rows | std::views::drop(1)); }

    // One member of each row, packed.
    template <class Rows, class Member>
    void column(Tag tag, const Rows& rows, Member member, Coding coding = Coding::Plain) {
        protozero::packed_field_uint64 field(*m_out, tag);
        std::uint64_t last = 0;
        for (const auto& row : rows) {
            const std::uint64_t number = toWire(std::invoke(member, row));
            const auto difference = static_cast<std::int64_t>(number - std::exchange(last, number));
            field.add_element(coding == Coding::Plain ? number : protozero::encode_zigzag64(difference));
        }
    }

    // The entry for `key` of a repeated field of pairs, unless the list is empty.
    template <List Values>
    void entry(Tag tag, std::string_view key, const Values& values) {
        if (!values.empty())
            write(tag, std::pair<std::string_view, const Values&>(key, values));
    }

    // `Types` are all the alternatives, in the order of their tags, from 1.
    template <class... Types, class Variant>
        requires(sizeof...(Types) == std::variant_size_v<Variant>)
    void oneOf(const Variant& variant) {
        Tag tag = 0;
        ((++tag, std::holds_alternative<Types>(variant) ? write(tag, std::get<Types>(variant)) : void()), ...);
    }

private:
    template <Number Type>
    static std::uint64_t toWire(Type value) {
        if constexpr (Enumeration<Type>)
            return wireEnum<Type>.numberOf(value);
        else if constexpr (std::is_signed_v<Type>)
            return protozero::encode_zigzag64(value);
        else
            return static_cast<std::uint64_t>(value);
    }

    template <class Type>
    void write(Tag tag, const Type& value) {
        if constexpr (Number<Type>) {
            m_out->add_uint64(tag, toWire(value));
        } else if constexpr (std::same_as<Type, double>) {
            m_out->add_double(tag, value);
        } else if constexpr (Blob<Type>) {
            const std::string_view bytes = asText(std::as_bytes(std::span(value)));
            m_out->add_bytes(tag, bytes.empty() ? "" : bytes.data(), bytes.size());
        } else {
            std::string bytes;  // a nested pbf_writer would drop a message that is empty
            protozero::pbf_writer out(bytes);
            Writer writer(out);
            describeMessage(writer, value);
            m_out->add_message(tag, bytes);
        }
    }

    protozero::pbf_writer* m_out;
};

// Is positioned at one field of a message. `describe` offers it each member, and the one with that tag reads it.
class Reader {
public:
    template <class Type>
    static void readMessage(std::string_view bytes, Type& value) {
        protozero::pbf_reader in(bytes.data(), bytes.size());
        Reader reader(in);
        while (in.next()) {
            reader.m_tag = in.tag();
            describeMessage(reader, value);
            if (reader.m_tag != 0)
                in.skip();
        }
    }

    template <class Type>
    void operator()(Tag tag, Type& value) {
        if (!takes(tag))
            return;
        if constexpr (List<Type>)
            readInto(value);
        else if constexpr (Maybe<Type>)
            readMaybe(value);
        else
            read(value);
    }

    void afterFirst(Tag tag, auto& rows) { (*this)(tag, rows); }

    template <class Rows, class Member>
    void column(Tag tag, Rows& rows, Member member, Coding coding = Coding::Plain) {
        if (!takes(tag))
            return;
        std::size_t& index = m_filled[tag];
        std::uint64_t last = 0;
        forEachNumber([&](std::uint64_t number) {
            if (index == rows.size())
                append(rows, {});
            last = coding == Coding::Plain ? number
                                           : last + static_cast<std::uint64_t>(protozero::decode_zigzag64(number));
            fromWire(last, std::invoke(member, *(rows.begin() + static_cast<std::ptrdiff_t>(index++))));
        });
    }

    template <List Values>
    void entry(Tag tag, std::string_view key, Values& values) {
        if (tag != m_tag)
            return;
        expect(protozero::pbf_wire_type::length_delimited);
        const protozero::data_view message = protozero::pbf_reader(*m_in).get_view();  // the entry may have another key
        std::pair<std::string_view, Values> found;
        readMessage({message.data(), message.size()}, found);
        if (found.first == key)
            values = std::move(found.second);
    }

    // An alternative added by a later version leaves the variant unchanged.
    template <class... Types>
    void oneOf(auto& variant) {
        Tag tag = 0;
        ((takes(++tag) ? read(variant.template emplace<Types>()) : void()), ...);
    }

private:
    explicit Reader(protozero::pbf_reader& in) : m_in(&in) {}

    bool takes(Tag tag) { return tag == m_tag && std::exchange(m_tag, 0) != 0; }

    void expect(protozero::pbf_wire_type type) const {
        if (m_in->wire_type() != type)
            throw protozero::unknown_pbf_wire_type_exception();
    }

    std::string_view bytes() {
        expect(protozero::pbf_wire_type::length_delimited);
        const protozero::data_view view = m_in->get_view();
        return {view.data(), view.size()};
    }

    // Packed or not.
    template <class Take>
    void forEachNumber(Take take) {
        if (m_in->wire_type() == protozero::pbf_wire_type::varint) {
            take(m_in->get_uint64());
            return;
        }
        const std::string_view packed = bytes();
        for (const char* at = packed.data(); at != packed.data() + packed.size();)
            take(protozero::decode_varint(&at, packed.data() + packed.size()));
    }

    template <Number Type>
    static void fromWire(std::uint64_t number, Type& value) {
        if constexpr (Enumeration<Type>)
            value = wireEnum<Type>.valueOf(number);
        else if constexpr (std::is_signed_v<Type>)
            value = static_cast<Type>(protozero::decode_zigzag64(number));
        else
            value = static_cast<Type>(number);
    }

    template <class Row>
    static void append(std::vector<Row>& rows, Row row) {
        rows.push_back(std::move(row));
    }
    template <class Id, class Row>
    static void append(Table<Id, Row>& rows, Row row) {
        rows.add(std::move(row));
    }

    template <class Rows>
    void readInto(Rows& rows) {
        std::ranges::range_value_t<Rows> row{};
        if constexpr (Number<decltype(row)>) {
            forEachNumber([&](std::uint64_t number) {
                fromWire(number, row);
                append(rows, row);
            });
        } else {
            read(row);
            append(rows, std::move(row));
        }
    }

    template <class Key, class Value>
    void readInto(std::map<Key, Value>& map) {
        std::pair<Key, Value> entry{};
        read(entry);
        map.insert(std::move(entry));
    }

    template <class Type>
    void readMaybe(std::optional<Type>& value) {
        read(value.emplace());
    }

    template <class Type>
    void readMaybe(std::shared_ptr<const Type>& value) {
        auto made = std::make_shared<Type>();
        read(*made);
        value = std::move(made);
    }

    template <class Type>
    void read(Type& value) {
        if constexpr (Number<Type>) {
            expect(protozero::pbf_wire_type::varint);
            fromWire(m_in->get_uint64(), value);
        } else if constexpr (std::same_as<Type, double>) {
            expect(protozero::pbf_wire_type::fixed64);
            value = m_in->get_double();
        } else if constexpr (std::same_as<Type, std::vector<std::byte>>) {
            const Bytes content = asBytes(bytes());
            value.assign(content.begin(), content.end());
        } else if constexpr (Blob<Type>) {
            value = bytes();
        } else {
            readMessage(bytes(), value);
        }
    }

    protozero::pbf_reader* m_in;
    Tag m_tag = 0;                        // 0 once the field has been taken
    std::map<Tag, std::size_t> m_filled;  // how many rows each column has reached
};

// A missing field leaves its member unchanged.
template <class Type>
void decode(std::string_view bytes, Type& value) {
    Reader::readMessage(bytes, value);
}

template <class Type>
std::string encode(const Type& value) {
    std::string bytes;
    protozero::pbf_writer out(bytes);
    Writer writer(out);
    describe(writer, value);
    return bytes;
}

}  // namespace ember::protobuf
