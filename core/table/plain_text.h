#pragma once

#include <QString>

#include <string_view>

namespace ember {

// Text from an input, fit for one line of a label or a terminal. What is not UTF-8, and whatever would
// steer the display (control characters, line breaks, changes of direction), becomes U+FFFD.
QString printable(std::string_view bytes);
QString printable(QString text);

}  // namespace ember
