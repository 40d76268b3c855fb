#pragma once

#include "app/options/option_values.h"

namespace ember {

enum class TableFormat : std::uint8_t { Text, Json, Csv };

inline Option tableFormatOption(TableFormat& format) {
    using enum TableFormat;
    return {"--format", "text|json|csv", Tr::tr("The form of the output (default: text)"),
            takeChoice<TableFormat>(format, {{"text", Text}, {"json", Json}, {"csv", Csv}})};
}

// The value of `--limit`.
struct RowLimit {
    static constexpr std::size_t forPeople = 25;

    std::optional<std::size_t> given;

    Option option() {
        return {"--limit", "N",
                Tr::tr("At most so many rows in each table; 0 is all (default for text: %1)").arg(forPeople),
                [this](const std::string& word) { given = parseInteger(word, 0); }};
    }
    std::size_t keptOf(std::size_t rows, bool isText) const {
        const std::size_t limit = given.value_or(isText ? forPeople : 0);
        return limit == 0 ? rows : std::min(limit, rows);
    }
};

}  // namespace ember
