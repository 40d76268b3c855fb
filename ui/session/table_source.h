#pragma once

#include "core/table/tables.h"

#include <functional>

class QIODevice;

namespace ember {

class Profile;
class Progress;

enum class DataFormat : std::uint8_t { Csv, Json };

// Writes a view's table in full, with the keys that the command line gives it. It runs in the background.
using TableSource = std::function<void(const Profile& profile, DataFormat format, QIODevice& out, Progress& progress)>;

// In JSON, the table is the member `key`.
TableSource tableSource(std::string key, std::function<DataTable(const Profile&, Progress&)> makeTable);

}  // namespace ember
