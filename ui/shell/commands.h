#pragma once

#include "ui/session/session.h"

class QAction;
class QWidget;

namespace ember {

// The actions that menus, the tool bar and the start page share. Those that concern only the session act by themselves.
struct Commands {
    Commands(Session& session, QWidget* window);

    // Those that are about a profile are on only while one is in sight.
    void enableFor(const Session& session, bool isProfileInSight) const;

    QAction* record;
    QAction* recordAgain;
    QAction* open;
    QAction* runs;
    QAction* demo;
    QAction* count;
    QAction* pasteCounts;
    QAction* events;
    QAction* reload;
    QAction* close;
    QAction* settings;
    QAction* health;
    QAction* keys;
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
