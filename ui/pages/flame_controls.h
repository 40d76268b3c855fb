#pragma once

#include "ui/widgets/flame_canvas.h"

class QComboBox;
class QTabBar;

namespace ember {

// How the user likes the flame graph drawn. All but the direction are remembered between runs.
class FlameControls : public QWidget {
    Q_OBJECT

public:
    FlameControls();

    FlameShape shape() const;
    SiblingOrder order() const;
    ColorBy colorBy() const;
    void setDirection(Direction direction);

signals:
    void directionChosen(ember::Direction direction);
    void changed();

private:
    QComboBox* addChoice(const QString& key, const QString& name, const QStringList& options);

    QTabBar* m_direction;
    QComboBox* m_shape;
    QComboBox* m_order;
    QComboBox* m_colorBy;
};

}  // namespace ember
