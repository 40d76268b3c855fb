#pragma once

#include "core/base/output_file.h"
#include "core/jobs/latest_job.h"

#include <QFrame>
#include <QTimer>

class QProgressBar;

namespace ember {

class ElidedLabel;

// Writes a file in the background, and shows the progress. Its window does not close until the save ends.
class SaveBar : public QFrame {
    Q_OBJECT

public:
    using Write = std::function<void(OutputFile& output, Progress& progress)>;

    SaveBar();

    // One at a time, since a second would cancel the first. `write` must own what it uses.
    void start(const Path& path, const OutputOptions& options, const Write& write);
    bool isSaving() const { return m_job.isRunning(); }
    void announceQuitting();

signals:
    void ended(bool isSaved);
    void failed(const QString& message);

private:
    void refresh();
    void end(bool isSaved);

    ElidedLabel* m_text;
    QProgressBar* m_bar;
    QString m_name;
    bool m_isQuitting = false;
    std::shared_ptr<std::atomic<qint64>> m_written;
    QTimer m_ticks;
    LatestJob m_job;
};

}  // namespace ember
