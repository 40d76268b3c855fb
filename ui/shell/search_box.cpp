#include "ui/shell/search_box.h"

#include "core/table/units.h"
#include "ui/kit/controls.h"
#include "ui/kit/icons.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"

#include <QKeyEvent>

namespace ember {

SearchBox::SearchBox(const Session& session, Search& search)
    : m_session(&session),
      m_search(&search),
      m_field(makeSearchField("search", tr("Search functions"))),
      m_isExpression(makeIconButton(themedIcon("expression"), tr("Regular expression"))),
      m_outcome(new ElidedLabel) {
    m_field->setAcceptDrops(false);  // a dropped file is for the window to open
    // On a small screen it shrinks, or it would push the health badge off the tool bar.
    m_field->setMinimumWidth(20 * fontMetrics().horizontalAdvance('x'));
    m_field->setMaximumWidth(40 * fontMetrics().horizontalAdvance('x'));
    QAction* clearing = m_field->addAction(themedIcon("close", &Theme::muted), QLineEdit::TrailingPosition);
    clearing->setText(tr("Clear"));
    clearing->setVisible(false);

    m_isExpression->setObjectName("regularExpression");
    m_isExpression->setCheckable(true);
    m_outcome->setObjectName("searchOutcome");
    m_outcome->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    setLayout(makeRow({.margins = {4, 0, 0, 0}, .gap = 4}, {{m_field, 1}, m_isExpression, space(4), {m_outcome, 1}}));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);

    const auto ask = [this, clearing] {
        clearing->setVisible(!m_field->text().isEmpty());
        m_search->setQuery({m_field->text(), m_isExpression->isChecked()});
    };
    connect(m_field, &QLineEdit::textChanged, this, ask);
    connect(m_isExpression, &QToolButton::toggled, this, ask);
    connect(clearing, &QAction::triggered, this, &SearchBox::clear);
    connect(m_field, &QLineEdit::returnPressed, &search, [&search] { search.selectMatch(1); });
    connect(&search, &Search::resetRequested, this, &SearchBox::clear);
    connect(&search, &Search::changed, this, &SearchBox::showOutcome);
}

void SearchBox::startTyping() {
    m_field->setFocus();
    m_field->selectAll();
}

void SearchBox::clear() {
    m_field->clear();
}

void SearchBox::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        clear();
    if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Down)
        emit dismissed();
    else
        QWidget::keyPressEvent(event);
}

void SearchBox::showOutcome() {
    const auto& result = m_search->result();
    QString text = m_search->error();
    m_outcome->setColor(text.isEmpty() ? &Theme::muted : &Theme::danger);
    if (text.isEmpty() && result) {
        const QString share = formatPercent(result->weight, m_session->profile()->costs().all());
        text = result->functionCount == 0 ? tr("No matches")
                                          : tr("%n match(es), %1", nullptr, int(result->functionCount)).arg(share);
    }
    m_outcome->setText(text);
}

}  // namespace ember
