#pragma once

#include "ui/session/view_page.h"

namespace ember {

// The emberscope-cli command line that gives this view, with the same file, symbols and filter.
QString commandLineFor(const Profile& profile, const ViewPage& view);

}  // namespace ember
