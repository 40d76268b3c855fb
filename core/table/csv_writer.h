#pragma once

#include "core/table/tables.h"

namespace ember {

// UTF-8, with the keys as its header. A text that a spreadsheet would run as a formula gets a leading apostrophe.
std::string toCsv(const DataTable& table);
std::string toCsvCell(const Value& value);

}  // namespace ember
