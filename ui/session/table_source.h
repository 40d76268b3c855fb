#pragma once

#include "core/table/table_output.h"

#include <functional>

class QIODevice;

namespace ember {

class Profile;
class Progress;

// Writes a view's table in full, with the keys that the command line gives it. It runs in the background.
using TableSource = std::function<void(const Profile& profile, TableFormat format, QIODevice& out, Progress& progress)>;

// In JSON, the table is the member `key`.
TableSource tableSource(std::string key, std::function<DataTable(const Profile&, Progress&)> makeTable);

}  // namespace ember
