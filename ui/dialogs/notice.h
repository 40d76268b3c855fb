#pragma once

#include <QWidget>

class QLabel;

namespace ember {

class CommandBox;

// A tinted panel that says what is wrong and, if a command mends it, offers that. Hidden until there is something.
class Notice : public QWidget {
    Q_OBJECT
public:
    explicit Notice(QWidget* parent);

    void report(const QString& problem, const QString& fix = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_problem;
    CommandBox* m_fix;
};

}  // namespace ember
