#pragma once

#include <QString>

#include <ctime>
#include <optional>

namespace ember {

// By a name that `perf record -k` takes.
std::optional<clockid_t> clockNamed(const QString& name);

}  // namespace ember
