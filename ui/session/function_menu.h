#pragma once

#include "ui/session/session.h"

class QMenu;

namespace ember {

// The way to a function's source, and the transforms that can be made of it, for any view's context menu. `topDownPath`
// leads from the root to the very call that was clicked, where the view knows one.
void addFunctionActions(QMenu& menu, Session& session, FunctionId function, const NamePath& topDownPath = {});

}  // namespace ember
