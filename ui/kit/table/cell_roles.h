#pragma once

#include <Qt>

namespace ember {

// What our item models tell their delegate beyond Qt's own roles.
constexpr int shareRole = Qt::UserRole;           // a cost's share, from 0 to 1
constexpr int percentRole = Qt::UserRole + 1;     // the same, written out
constexpr int shortNamesRole = Qt::UserRole + 2;  // ever shorter forms of a name
constexpr int isDimmedRole = Qt::UserRole + 3;    // a name that the search does not match
constexpr int changeFillRole = Qt::UserRole + 4;  // a change's Rgb for each Appearance; empty within noise

}  // namespace ember
