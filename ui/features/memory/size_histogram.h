#pragma once

#include "core/features/memory/memory_usage.h"

#include <QWidget>

namespace ember {

// For each power of two, the share of the allocations and of the bytes that blocks of that size have.
class SizeHistogram final : public QWidget {
    Q_OBJECT

public:
    SizeHistogram();

    // `chosen` has the values of the label `size` that the filter keeps. The profile may be null.
    void setContent(std::shared_ptr<const Profile> profile, MemoryKind kind, std::span<const SizeClass> classes,
                    std::vector<std::string> chosen);
    QRect slotOf(std::uint64_t size) const;

signals:
    void sizeClicked(std::uint64_t size);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent*) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent*) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Series {
        HeapMeasure measure{};
        Estimated SizeClass::* amount = nullptr;
        Weight total = 0;
    };

    QRect plot() const;
    const SizeClass* classAt(QPoint position) const;
    void pointAt(const SizeClass* sizeClass);
    QString tooltipOf(const SizeClass& sizeClass) const;
    void paintBars(QPainter& painter) const;
    void paintSizes(QPainter& painter) const;

    std::shared_ptr<const Profile> m_profile;
    MemoryKind m_kind = MemoryKind::Heap;
    std::vector<SizeClass> m_classes;
    std::vector<Series> m_series;
    std::vector<std::string> m_chosen;
    std::uint64_t m_pointedSize = 0;  // by the mouse or the arrow keys
};

}  // namespace ember
