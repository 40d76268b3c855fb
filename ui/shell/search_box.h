#pragma once

#include "ui/session/search.h"

#include <QWidget>

class QLineEdit;
class QToolButton;

namespace ember {

class ElidedLabel;

// The search field, with what it found or what is wrong with it.
class SearchBox : public QWidget {
    Q_OBJECT

public:
    SearchBox(const Session& session, Search& search);

    void startTyping();
    void clear();

signals:
    void dismissed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showOutcome();

    const Session* m_session;
    Search* m_search;
    QLineEdit* m_field;
    QToolButton* m_isExpression;
    ElidedLabel* m_outcome;
};

}  // namespace ember
