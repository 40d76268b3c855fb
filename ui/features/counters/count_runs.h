#pragma once

#include "core/base/output_file.h"
#include "core/capture/stat/counting.h"
#include "core/jobs/latest_job.h"
#include "ui/features/counters/count_view.h"

#include <QObject>

namespace ember {

// The runs that were counted, opened or pasted. One is shown, and another may be its baseline.
class CountRuns : public QObject {
    Q_OBJECT
public:
    struct Setup {
        CountSettings settings;
        CountingMachine machine;
    };
    struct Run {
        std::shared_ptr<const Counts> counts;
        std::optional<Setup> setup;  // set if it was counted here, and so can be repeated
        Path file;                   // if it was opened
    };

    const std::vector<Run>& all() const { return m_runs; }
    int shownIndex() const { return m_shown; }        // -1 for none
    int baselineIndex() const { return m_baseline; }  // likewise
    const Run* shown() const { return m_shown < 0 ? nullptr : &m_runs[m_shown]; }
    std::shared_ptr<const Counts> baseline() const { return m_baseline < 0 ? nullptr : m_runs[m_baseline].counts; }
    const CountView& view() const { return m_view; }
    void choose(int shown, int baseline);
    OutputOptions outputOptions() const;  // for an export of the shown run and its baseline
    void setFamily(const QString& name);  // of the shown run

    void load(const std::function<std::vector<Counts>(Progress&)>& read, const Path& file = {});
    void count(const Setup& setup);
    // Runs the shown run's program again, and adds the node's children to it.
    void drillInto(const TopDownNode& node, bool goesOnToBottleneck);
    void stop();
    bool isBusy() const { return m_isCounting || m_loading.isRunning(); }
    QString status() const;

    Counting::StartPass startPass = startStatPass;

signals:
    void runsChanged();  // also when the choice of runs or the busy state changes
    void viewChanged();
    void countingStarted();
    void printed(const QByteArray& text);
    void failed(const QString& message);

private:
    void start(const Setup& setup, const std::function<void(const Counts&)>& take,
               const std::function<void()>& finished);
    void replace(int index, Counts counts);
    void updateView();

    std::vector<Run> m_runs;
    int m_shown = -1;
    int m_baseline = -1;
    CountView m_view;
    bool m_isViewStale = false;
    bool m_isCounting = false;
    bool m_wasStopped = false;
    std::unique_ptr<Counting> m_counting;
    LatestJob m_loading;
    LatestJob m_viewing;
};

}  // namespace ember
