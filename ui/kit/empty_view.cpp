#include "ui/kit/empty_view.h"

#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"

#include <QPushButton>

namespace ember {

EmptyView::EmptyView()
    : m_title(plainLabel({}, "heading")), m_explanation(plainLabel({}, "muted")), m_button(new QPushButton) {
    m_title->setAlignment(Qt::AlignCenter);
    m_explanation->setAlignment(Qt::AlignCenter);
    m_explanation->setWordWrap(true);
    m_explanation->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFocusProxy(m_button);
    connect(m_button, &QPushButton::clicked, this, [this] {
        const auto action = m_action;  // copied, since it may set another message
        action();
    });

    QBoxLayout* column =
        makeColumn({.gap = 12}, {stretch(2), m_title, m_explanation, {m_button, 0, Qt::AlignHCenter}, stretch(3)});

    auto* layout = new QHBoxLayout(this);
    layout->addStretch(1);
    layout->addLayout(column, 2);
    layout->addStretch(1);
}

void EmptyView::setMessage(Message message) {
    m_title->setText(message.title);
    m_explanation->setText(message.explanation);
    m_button->setText(message.actionText.replace('&', "&&"));
    m_action = std::move(message.action);
}

}  // namespace ember
