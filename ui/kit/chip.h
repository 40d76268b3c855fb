#pragma once

#include <QAbstractButton>

namespace ember {

// A removable tag: a click or Delete removes it. Its plain text is elided if room is short.
class Chip : public QAbstractButton {
    Q_OBJECT

public:
    explicit Chip(const QString& label);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {2 * sizeHint().height(), sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent*) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString m_label;
};

}  // namespace ember
