#pragma once

#include "ui/kit/theme.h"

#include <QLabel>

namespace ember {

// A plain-text label. `role` picks a style in resources/style.qss.
QLabel* plainLabel(const QString& text = {}, const char* role = "");
// The same for whole sentences, which wrap and can be copied.
QLabel* paragraph(const QString& text, const char* role = "");

// One muted line that is elided if room is short.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(QColor Theme::* color = &Theme::muted);

    void setColor(QColor Theme::* color);
    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent*) override;

private:
    QColor Theme::* m_color;
};

// For what a panel or a bar is about.
ElidedLabel* nameLabel();

}  // namespace ember
