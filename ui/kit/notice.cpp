#include "ui/kit/notice.h"

#include "ui/kit/command_box.h"
#include "ui/kit/labels.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace ember {

Notice::Notice(QWidget* parent)
    : QWidget(parent),
      m_problem(paragraph({})),
      m_fix(new CommandBox(tr("The fix"), 1, this)),
      m_otherwise(paragraph({}, "muted")),
      m_lastRow(new QHBoxLayout) {
    m_problem->setObjectName("problem");
    m_fix->setObjectName("fix");
    m_lastRow->addWidget(m_otherwise, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 14, 10);
    layout->addWidget(m_problem);
    layout->addWidget(m_fix);
    layout->addLayout(m_lastRow);
    hide();
}

void Notice::report(const QString& problem, const QString& fix, const QString& otherwise) {
    m_problem->setText(problem);
    m_fix->setCommand(fix);
    m_fix->setVisible(!fix.isEmpty());
    m_otherwise->setText(otherwise);
    m_otherwise->setVisible(!otherwise.isEmpty());
    show();
}

void Notice::offer(const char* objectName, const QString& text, const std::function<void()>& action) {
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    button->setProperty("role", "small");
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, action);
    m_lastRow->addWidget(button, 0, Qt::AlignRight);
}

// Translucent tints suit a light and a dark window alike.
void Notice::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(m_isQuiet ? QColor(128, 128, 128, 70) : QColor(230, 150, 30, 150));
    painter.setBrush(m_isQuiet ? QColor(128, 128, 128, 18) : QColor(230, 150, 30, 36));
    painter.drawRoundedRect(QRectF(contentsRect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

}  // namespace ember
