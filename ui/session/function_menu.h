#pragma once

#include "ui/session/session.h"

class QMenu;

namespace ember {

// Adds a function's actions to a context menu: its source, and its transforms. `topDownPath` leads from the root to the
// clicked call, if the view knows it.
void addFunctionActions(QMenu& menu, Session& session, FunctionId function, const NamePath& topDownPath = {});

}  // namespace ember
