#pragma once

#include "ui/session/view_page.h"

namespace ember {

// The line for a shell with which emberscope-cli gives this view, of the same file, symbols and filter.
QString commandLineFor(const Profile& profile, const ViewPage& view);

}  // namespace ember
