#pragma once

#include "ui/features/flame/flame_canvas.h"

class QComboBox;
class QTabBar;

namespace ember {

class ColorChoice;

// How the user likes the flame graph drawn. All but the direction and the thread are remembered between runs.
class FlameControls : public QWidget {
    Q_OBJECT

public:
    FlameControls();

    FlameShape shape() const;
    FlameOptions options() const;
    bool showsChanges() const;  // a chart shows one run, even while that is compared
    void setDirection(Direction direction);
    void setProfile(const Profile& profile);
    // The thread to chart for as long as it has samples. Without one, it is the busiest.
    void setChartTid(std::optional<Pid> tid) { m_chartTid = tid; }

signals:
    void directionChosen(ember::Direction direction);
    void changed();

private:
    void showOrder();

    QTabBar* m_direction;
    QComboBox* m_thread;
    ColorChoice* m_colors;
    QComboBox* m_widths;
    QComboBox* m_shape;
    QComboBox* m_order;
    std::optional<Pid> m_chartTid;
    bool m_isCompared = false;
};

}  // namespace ember
