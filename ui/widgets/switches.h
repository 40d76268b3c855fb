#pragma once

#include <QTabBar>

namespace ember {

// A row of choices of which one is on, for the bar beside the tabs. Add them as tabs.
QTabBar* makeSwitch(const char* objectName, const QString& accessibleName);

// Its index is a Direction.
QTabBar* makeDirectionSwitch(const char* objectName);

// As a ViewPage's `controls()`.
QWidget* alignedRight(std::initializer_list<QWidget*> controls);

}  // namespace ember
