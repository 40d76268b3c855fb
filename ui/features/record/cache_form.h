#pragma once

#include "core/capture/cache/kept_files.h"
#include "core/jobs/latest_job.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSpinBox;

namespace ember {

// The part of Settings that shows the cache of kept files, limits it and clears it.
class CacheForm : public QWidget {
    Q_OBJECT
public:
    CacheForm();

    void store() const;

private:
    void refresh(std::optional<CacheClearing> clearing);
    void askToClear();

    QLabel* m_usage;
    QSpinBox* m_limit;
    QPushButton* m_clear;
    CacheUsage m_measured;
    LatestJob m_job;
};

}  // namespace ember
