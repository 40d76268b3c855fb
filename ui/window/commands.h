#pragma once

#include "ui/state/search.h"

class QAction;
class QWidget;

namespace ember {

// The actions that menus, the tool bar and the start page share. They enable themselves by the session's state,
// and those that concern only the session act by themselves.
struct Commands {
    Commands(Session& session, Search& search, QWidget* window);

    QAction* record;
    QAction* open;
    QAction* demo;
    QAction* reload;
    QAction* close;
    QAction* settings;
    QAction* health;
    QAction* quit;
    QAction* copyName;
    QAction* copyCommand;
    QAction* find;
    QAction* findNext;
    QAction* findPrevious;
    QAction* back;
    QAction* forward;
};

}  // namespace ember
