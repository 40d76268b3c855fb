#include "ui/kit/command_box.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>

namespace ember {

CommandBox::CommandBox(const QString& accessibleName, int lineCount, QWidget* parent)
    : QWidget(parent), m_text(new QPlainTextEdit(this)) {
    m_text->setAccessibleName(accessibleName);
    m_text->setReadOnly(true);
    m_text->setTabChangesFocus(true);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_text->document()->setDocumentMargin(2);
    m_text->setFixedHeight(lineCount * (m_text->fontMetrics().lineSpacing() + 1) + 18);

    auto* copy = new QPushButton(tr("Copy"), this);
    copy->setObjectName("copy");
    copy->setAccessibleDescription(accessibleName);
    copy->setAutoDefault(false);
    connect(copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_text->toPlainText()); });

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_text);
    layout->addWidget(copy, 0, Qt::AlignTop);
}

void CommandBox::setCommand(const QString& command) {
    m_text->setPlainText(command);
}

}  // namespace ember
