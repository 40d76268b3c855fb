#include "ui/kit/command_box.h"

#include "ui/kit/controls.h"
#include "ui/kit/layouts.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPlainTextEdit>

namespace ember {

CommandBox::CommandBox(const QString& accessibleName, int lineCount, QWidget* parent)
    : QWidget(parent), m_text(new QPlainTextEdit(this)) {
    m_text->setAccessibleName(accessibleName);
    m_text->setReadOnly(true);
    m_text->setTabChangesFocus(true);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_text->document()->setDocumentMargin(2);
    m_text->setFixedHeight(lineCount * (m_text->fontMetrics().lineSpacing() + 1) + 18);

    QPushButton* copy =
        makeButton("copy", tr("Copy"), [this] { QGuiApplication::clipboard()->setText(m_text->toPlainText()); });
    copy->setAccessibleDescription(accessibleName);

    setLayout(makeRow({}, {m_text, {copy, 0, Qt::AlignTop}}));
}

void CommandBox::setCommand(const QString& command) {
    m_text->setPlainText(command);
}

}  // namespace ember
