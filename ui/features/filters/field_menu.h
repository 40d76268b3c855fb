#pragma once

#include "ui/session/session.h"

class QAction;
class QMenu;

namespace ember {

// "Weigh By" and "Group By", with an event's fields; nothing for an event that has none.
void addFieldMenus(QMenu& menu, Session& session, EventId event);

// A tool bar button with those menus, visible while the current event has fields.
QAction* makeFieldButton(Session& session, QObject* parent);

}  // namespace ember
