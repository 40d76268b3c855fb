#pragma once

#include <QString>

#include <string_view>

namespace ember {

// Sanitizes text from an input for one line of a label or a terminal. Invalid UTF-8, control characters, line breaks
// and bidi overrides become U+FFFD.
QString printable(std::string_view bytes);
QString printable(QString text);

}  // namespace ember
