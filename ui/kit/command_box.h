#pragma once

#include <QWidget>

class QPlainTextEdit;

namespace ember {

// A command for a terminal, with a button that copies it.
class CommandBox : public QWidget {
    Q_OBJECT
public:
    CommandBox(const QString& accessibleName, int lineCount, QWidget* parent);

    void setCommand(const QString& command);

private:
    QPlainTextEdit* m_text;
};

}  // namespace ember
