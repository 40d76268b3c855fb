// The tables of the Firefox Profiler's processed format, in one shape for all of its versions.
#pragma once

#include "core/base/error.h"

#include <QJsonArray>
#include <QJsonObject>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ember {

// `part` is the name of a column.
Error invalidFirefoxProfile(const char* part);

// Its texts are those of its FirefoxTables.
struct FirefoxFrame {
    std::string_view name;  // an address until the profile is symbolicated
    std::string_view file;
    std::uint32_t firstLine = 0;
    std::uint32_t line = 0;
    std::optional<std::size_t> library;
    std::optional<std::uint64_t> address;  // from the library's first segment; of a caller, inside its call
    bool isInlined = false;                // into the frame before it
    bool isJavaScript = false;
};

struct FirefoxStack {
    std::optional<std::size_t> prefix;  // an earlier row
    std::size_t frame = 0;
};

// Every index has been checked.
class FirefoxTables {
public:
    // Up to version 59 the `owner` of the tables is a thread, and later the profile's `shared`.
    FirefoxTables(const QJsonObject& owner, const QJsonObject& profile);
    Q_DISABLE_COPY_MOVE(FirefoxTables)
    ~FirefoxTables() = default;

    std::vector<FirefoxFrame> frames;
    std::vector<FirefoxStack> stacks;

private:
    std::vector<FirefoxFrame> readFunctions(const QJsonObject& owner, const QJsonObject& profile);
    std::string_view textAt(std::optional<std::size_t> index);

    QJsonArray m_strings;
    std::map<std::size_t, std::string> m_texts;  // those that are used, since all threads may share the strings
};

}  // namespace ember
