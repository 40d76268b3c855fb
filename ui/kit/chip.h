#pragma once

#include <QAbstractButton>

namespace ember {

// A pill with a cross, which a click or Delete takes away. Its text is plain, and gives way where room is short.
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
