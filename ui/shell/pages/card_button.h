#pragma once

#include <QAbstractButton>

namespace ember {

// A button with an icon, a title and a line of detail, both plain text.
class CardButton : public QAbstractButton {
public:
    enum class Look : std::uint8_t { Tile, Row };

    CardButton(Look look, const QIcon& icon, const QString& title, const QString& detail);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent*) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintTile(QPainter& painter) const;
    void paintRow(QPainter& painter) const;

    Look m_look;
    QString m_title;
    QString m_detail;
};

}  // namespace ember
