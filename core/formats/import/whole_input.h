// For formats that cannot be streamed. Both throw an Error for an input that is too large, or damaged.
#pragma once

#include "core/base/input.h"

#include <QJsonObject>

namespace ember {

std::vector<std::byte> wholeContentOf(Input& input);
QJsonObject jsonContentOf(Input& input);

}  // namespace ember
