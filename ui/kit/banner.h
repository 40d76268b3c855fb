#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace ember {

// A message across the top of the window, which stays until dismissed and blocks nothing.
class Banner : public QFrame {
    Q_OBJECT

public:
    Banner();

    // `command`, if any, is shown ready to copy.
    void showMessage(const QString& message, const QString& command = {});

private:
    QLabel* m_message;
    QLabel* m_command;
    QPushButton* m_copy;
};

}  // namespace ember
