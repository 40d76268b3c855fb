#pragma once

#include <QTabBar>
#include <QToolButton>

namespace ember {

// A segmented control, for the bar beside the tabs. Add its choices as tabs.
QTabBar* makeSwitch(const char* objectName, const QString& accessibleName);

// Its index is a Direction.
QTabBar* makeDirectionSwitch(const char* objectName);

QToolButton* makeLinkButton(const QString& text = {});
QToolButton* makeDeselectButton();  // the cross at the top of a panel

// As a ViewPage's `controls()`.
QWidget* alignedRight(std::initializer_list<QWidget*> controls);

}  // namespace ember
