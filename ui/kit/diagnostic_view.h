#pragma once

#include "core/base/diagnostic.h"

#include <QWidget>

#include <functional>
#include <map>

class QBoxLayout;

namespace ember {

// Shows a card for each diagnostic: cause, command to copy, remedy, and the button of its action. Hidden while empty.
class DiagnosticView : public QWidget {
    Q_OBJECT
public:
    explicit DiagnosticView(const char* objectName);

    // An action gets a button only in a view whose owner can carry it out.
    void offer(Diagnostic::Action action, const QString& text, std::function<void()> perform);

    void setDiagnostics(std::vector<Diagnostic> diagnostics);
    void showError(const QString& message) { setDiagnostics({{"error", Severity::Error, message}}); }
    // Adds a row to the end of one diagnostic's card.
    void addDetail(std::size_t index, QLayout* row);

private:
    struct Offer {
        QString text;
        std::function<void()> perform;
    };

    void addCard(const Diagnostic& diagnostic);

    std::map<Diagnostic::Action, Offer> m_offers;
    std::vector<Diagnostic> m_diagnostics;
    std::vector<QBoxLayout*> m_cardColumns;
};

}  // namespace ember
