#include "ui/kit/banner.h"

#include "ui/kit/icons.h"
#include "ui/kit/labels.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>
#include <QToolButton>

namespace ember {

Banner::Banner() : m_message(plainLabel()), m_command(plainLabel({}, "code")), m_copy(new QPushButton(tr("Copy"))) {
    m_message->setWordWrap(true);
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);  // a long path must not widen the window
    for (QLabel* label : {m_message, m_command})
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    connect(m_copy, &QPushButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(m_command->text()); });

    auto* dismiss = new QToolButton;
    dismiss->setIcon(themedIcon("close"));
    dismiss->setAccessibleName(tr("Dismiss"));
    dismiss->setToolTip(tr("Dismiss"));
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 8, 8, 8);
    layout->setSpacing(8);
    layout->addWidget(m_message, 1);
    layout->addWidget(m_command, 0, Qt::AlignVCenter);
    layout->addWidget(m_copy);
    layout->addWidget(dismiss);
    hide();
}

void Banner::showMessage(const QString& message, const QString& command) {
    m_message->setText(message);
    m_command->setText(command);
    m_command->setVisible(!command.isEmpty());
    m_copy->setVisible(!command.isEmpty());
    setAccessibleName(message);
    show();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

}  // namespace ember
