#pragma once

#include "ui/kit/theme.h"

#include <QLabel>

namespace ember {

// A label that never takes its text for markup. `role` picks a look in resources/style.qss.
QLabel* plainLabel(const QString& text = {}, const char* role = "");
// The same for whole sentences, which wrap and can be copied.
QLabel* paragraph(const QString& text, const char* role = "");

// One muted line that gives way, with an ellipsis, where there is no room for it.
class ElidedLabel : public QLabel {
public:
    ElidedLabel();

    void setColor(QColor Theme::* color);
    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent*) override;

private:
    QColor Theme::* m_color = &Theme::muted;
};

}  // namespace ember
