#include "ui/kit/switches.h"

#include "core/base/tr.h"
#include "ui/kit/icons.h"

#include <QBoxLayout>

namespace ember {

QTabBar* makeSwitch(const char* objectName, const QString& accessibleName) {
    auto* bar = new QTabBar;
    bar->setObjectName(objectName);
    bar->setProperty("role", "switch");
    bar->setAttribute(Qt::WA_StyledBackground);
    bar->setAccessibleName(accessibleName);
    bar->setDrawBase(false);
    bar->setUsesScrollButtons(false);
    return bar;
}

QTabBar* makeDirectionSwitch(const char* objectName) {
    QTabBar* bar = makeSwitch(objectName, Tr::tr("Direction"));
    bar->setTabToolTip(bar->addTab(Tr::tr("Top-down")), Tr::tr("From callers to the functions they call"));
    bar->setTabToolTip(bar->addTab(Tr::tr("Bottom-up")), Tr::tr("From the hottest functions to their callers"));
    return bar;
}

QToolButton* makeLinkButton(const QString& text) {
    auto* button = new QToolButton;
    button->setProperty("role", "link");
    button->setText(text);
    button->setCursor(Qt::PointingHandCursor);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* makeDeselectButton() {
    auto* button = new QToolButton;
    button->setIcon(themedIcon("close", &Theme::muted));
    button->setToolTip(Tr::tr("Clear the selection"));
    button->setAccessibleName(button->toolTip());
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QWidget* alignedRight(std::initializer_list<QWidget*> controls) {
    auto* widget = new QWidget;
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->setSpacing(12);
    row->addStretch();
    for (QWidget* control : controls)
        row->addWidget(control, 0, Qt::AlignVCenter);
    return widget;
}

}  // namespace ember
