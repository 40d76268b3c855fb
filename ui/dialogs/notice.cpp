#include "ui/dialogs/notice.h"

#include "ui/dialogs/command_box.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace ember {

Notice::Notice(QWidget* parent)
    : QWidget(parent), m_problem(new QLabel(this)), m_fix(new CommandBox(tr("The fix"), 1, this)) {
    m_problem->setObjectName("problem");
    m_problem->setTextFormat(Qt::PlainText);
    m_problem->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_problem->setWordWrap(true);
    m_fix->setObjectName("fix");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 12, 14, 12);
    layout->addWidget(m_problem);
    layout->addWidget(m_fix);
    hide();
}

void Notice::report(const QString& problem, const QString& fix) {
    m_problem->setText(problem);
    m_fix->setCommand(fix);
    m_fix->setVisible(!fix.isEmpty());
    show();
}

void Notice::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(230, 150, 30, 150));  // translucent amber suits a light and a dark window alike
    painter.setBrush(QColor(230, 150, 30, 36));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

}  // namespace ember
