#pragma once

#include "core/capture/stat/benchmarks.h"
#include "core/jobs/latest_job.h"

#include <QDialog>

class QLineEdit;
class QSpinBox;
class QTreeWidget;

namespace ember {

// Chooses one of perf's benchmarks.
class BenchDialog : public QDialog {
    Q_OBJECT
public:
    BenchDialog(const Host& host, QWidget* parent);

    // The job that runs the chosen benchmark, for a worker thread.
    std::function<std::vector<Counts>(Progress&)> work() const;

private:
    Host m_host;
    std::vector<Benchmark> m_benchmarks;
    QTreeWidget* m_list;
    QSpinBox* m_repeats;
    QLineEdit* m_arguments;
    QStringList m_words;  // of the arguments, once accepted
    LatestJob m_listing;
};

}  // namespace ember
