#pragma once

#include <QStackedWidget>

namespace ember {

// One tab of the ProfilePage. It is a stack so that an EmptyView can stand in for its content.
class ViewPage : public QStackedWidget {
public:
    virtual QString title() const = 0;

    // Shown beside the tabs, and in the status line, while the page is current. Asked for once; the caller owns them.
    virtual QWidget* controls() { return new QWidget; }
    virtual QWidget* legend() { return new QWidget; }
};

}  // namespace ember
