#pragma once

#include "core/table/tables.h"

namespace ember {

// Builds a JSON object, with a line for each member and each row of a table. Unlike QJsonObject, it keeps
// the members in order and integers above 2^63 exact. Bytes that are not UTF-8 become U+FFFD.
class JsonWriter {
public:
    JsonWriter& add(std::string_view key, const Value& value);
    JsonWriter& add(std::string_view key, const DataTable& table);  // as an array of objects

    std::string text() const { return '{' + m_members + "\n}\n"; }

private:
    void beginMember(std::string_view key);

    std::string m_members;
};

std::string toJson(const Value& value);  // for output that is too large to build first

}  // namespace ember
