#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace ember {

// A placeholder for a view that has nothing to show: says why, and offers an action.
class EmptyView : public QWidget {
public:
    struct Message {
        QString title;
        QString explanation;
        QString actionText;
        std::function<void()> action;
    };

    EmptyView();

    void setMessage(Message message);

private:
    QLabel* m_title;
    QLabel* m_explanation;
    QPushButton* m_button;
    std::function<void()> m_action;
};

}  // namespace ember
