#include "ui/kit/link_row.h"

#include "ui/kit/labels.h"
#include "ui/kit/switches.h"
#include "ui/kit/tooltips.h"

#include <QToolButton>

namespace ember {

LinkRow::LinkRow(const char* objectName, const char* role) {
    setObjectName(objectName);
    setProperty("role", role);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 4, 12, 4);
    row->setSpacing(10);
    hide();
}

void LinkRow::setContent(const QString& text, const std::vector<Link>& links) {
    auto* row = qobject_cast<QHBoxLayout*>(layout());
    // The link that was just clicked may be among them.
    for (std::unique_ptr<QLayoutItem> item(row->takeAt(0)); item; item.reset(row->takeAt(0))) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
    }
    const bool isSentence = property("role") == "warning";
    QLabel* label = isSentence ? paragraph(text) : plainLabel(text, "muted");
    label->setSizePolicy(isSentence ? QSizePolicy::Ignored : QSizePolicy::Preferred, QSizePolicy::Preferred);
    row->addWidget(label, isSentence ? 1 : 0);
    for (const Link& link : links) {
        QToolButton* button = makeLinkButton(QString(link.text).replace('&', "&&"));
        button->setToolTip(link.toolTip.isEmpty() ? QString() : plainTooltip(link.toolTip));
        connect(button, &QToolButton::clicked, this, link.follow);
        row->addWidget(button);
    }
    if (!isSentence)
        row->addStretch();
    setAccessibleName(text);
    setVisible(!text.isEmpty());
}

}  // namespace ember
