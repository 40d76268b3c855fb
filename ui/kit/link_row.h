#pragma once

#include <QFrame>

#include <functional>

namespace ember {

// A line of text with links after it. It hides itself while it has no text.
class LinkRow : public QFrame {
    Q_OBJECT

public:
    struct Link {
        QString text;
        QString toolTip;
        std::function<void()> follow;
    };

    // `role` picks a look in resources/style.qss.
    LinkRow(const char* objectName, const char* role);

    void setContent(const QString& text, const std::vector<Link>& links = {});
    QSize minimumSizeHint() const override { return {0, QFrame::minimumSizeHint().height()}; }
};

}  // namespace ember
