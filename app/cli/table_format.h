#pragma once

#include "app/cli/option_values.h"

namespace ember {

enum class TableFormat : std::uint8_t { Text, Json, Csv };

inline Option tableFormatOption(TableFormat& format) {
    using enum TableFormat;
    return {"--format", "text|json|csv", Tr::tr("The form of the output (default: text)"),
            takeChoice<TableFormat>(format, {{"text", Text}, {"json", Json}, {"csv", Csv}})};
}

}  // namespace ember
