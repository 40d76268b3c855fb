#pragma once

#include "ui/session/session.h"

class QMenu;

namespace ember {

class TimelineCanvas;

// The timeline's context menu: for one of its tracks, if any, and then for its range and zoom.
void fillTrackMenu(QMenu& menu, Session& session, TimelineCanvas& timeline, std::optional<std::size_t> track);

}  // namespace ember
