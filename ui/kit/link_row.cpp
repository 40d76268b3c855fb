#include "ui/kit/link_row.h"

#include "ui/kit/controls.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/tooltips.h"

namespace ember {

LinkRow::LinkRow(const char* objectName, const char* role) {
    setObjectName(objectName);
    setProperty("role", role);
    setLayout(makeRow({.margins = {12, 4, 12, 4}, .gap = 10}));
    hide();
}

void LinkRow::setContent(const QString& text, const std::vector<Link>& links) {
    auto* row = qobject_cast<QHBoxLayout*>(layout());
    clearLayout(*row);
    const bool isSentence = property("role") == "warning" || property("role") == "remark";
    QLabel* label =
        isSentence ? paragraph(text, property("role") == "remark" ? "muted" : "") : plainLabel(text, "muted");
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
