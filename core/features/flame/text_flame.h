#pragma once

#include "core/query/flame_tree.h"

#include <QSize>
#include <QString>

namespace ember {

// An icicle graph for a terminal: a line for each level, and `|name___` for each frame that is wide enough.
QString drawTextFlame(const Recording& recording, const FlameTree& tree, QSize characters);

}  // namespace ember
