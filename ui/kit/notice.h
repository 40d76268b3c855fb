#pragma once

#include <QWidget>

#include <functional>

class QBoxLayout;
class QLabel;

namespace ember {

class CommandBox;

// A tinted panel that says what is wrong and, if a command mends it, offers that. Hidden until there is something.
class Notice : public QWidget {
    Q_OBJECT
public:
    explicit Notice(QWidget* parent);

    // `otherwise` says what is possible without the fix.
    void report(const QString& problem, const QString& fix = {}, const QString& otherwise = {});
    void offer(const char* objectName, const QString& text, const std::function<void()>& action);
    void setQuiet(bool isQuiet) { m_isQuiet = isQuiet; }  // for what stops nothing

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_problem;
    CommandBox* m_fix;
    QLabel* m_otherwise;
    QBoxLayout* m_lastRow;
    bool m_isQuiet = false;
};

}  // namespace ember
