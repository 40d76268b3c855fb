#pragma once

#include "core/features/waits/durations.h"

#include <QWidget>

namespace ember {

// A bar for each power of ten, with its count.
class DurationHistogram final : public QWidget {
public:
    void setDurations(const Durations& durations);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent*) override;

private:
    Durations m_durations;
};

}  // namespace ember
