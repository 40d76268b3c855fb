#pragma once

#include "ui/state/profile.h"

#include <QStringList>

namespace ember {

// The line for a shell with which emberscope-cli runs `command` on the same file, symbols and filter.
QString commandLineFor(const Profile& profile, const QStringList& command);

}  // namespace ember
