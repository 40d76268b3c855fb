#pragma once

#include "core/features/memory/memory_usage.h"

#include <QWidget>

namespace ember {

// The bytes in use over time, stacked by owner. Each column of pixels shows its highest moment.
class MemoryChart final : public QWidget {
    Q_OBJECT

public:
    MemoryChart();

    // The profile keeps the usage. Both may be null.
    void setContent(std::shared_ptr<const Profile> profile, const MemoryUsage* usage);
    QSize sizeHint() const override { return {0, 12 * fontMetrics().height()}; }
    QSize minimumSizeHint() const override { return {0, 6 * fontMetrics().height()}; }

signals:
    void ownerClicked(ember::MemoryOwnerId owner);
    void ownerOpened(ember::MemoryOwnerId owner);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent*) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    struct Spot {
        std::size_t point = 0;
        std::size_t band = 0;  // past the last if it is above them all
    };

    bool hasPoints() const { return m_usage && !m_usage->history.times.empty(); }
    QRect plot() const;
    int yOf(Weight bytes) const;
    std::optional<Spot> spotAt(QPoint position) const;
    std::optional<MemoryOwnerId> ownerAt(QPoint position) const;
    QString tooltipOf(Spot spot) const;
    void paintGrid(QPainter& painter) const;
    void paintBands(QPainter& painter) const;
    void paintPeak(QPainter& painter) const;

    std::shared_ptr<const Profile> m_profile;
    const MemoryUsage* m_usage = nullptr;
    Weight m_highest = 0;
};

}  // namespace ember
