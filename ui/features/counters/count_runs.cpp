#include "ui/features/counters/count_runs.h"

#include "core/base/error.h"
#include "core/capture/stat/drill.h"

namespace ember {

void CountRuns::choose(int shown, int baseline) {
    m_shown = shown;
    m_baseline = baseline == shown ? -1 : baseline;
    m_viewing.cancel();
    updateView();
    emit runsChanged();
}

OutputOptions CountRuns::outputOptions() const {
    OutputOptions options;
    for (int index = 0; index < std::ssize(m_runs); ++index) {
        if (const Path& file = m_runs[index].file; !file.empty())
            (index == m_shown || index == m_baseline ? options.sources : options.protectedFiles).push_back(file);
    }
    return options;
}

void CountRuns::setFamily(const QString& name) {
    Counts counts = *shown()->counts;
    counts.families = {name};
    replace(m_shown, std::move(counts));
}

void CountRuns::replace(int index, Counts counts) {
    m_runs[index].counts = std::make_shared<const Counts>(std::move(counts));
    updateView();
    emit runsChanged();
}

// A running job is not cancelled, or a long live run would never be drawn again.
void CountRuns::updateView() {
    m_isViewStale = m_viewing.isRunning();
    if (m_isViewStale || m_shown < 0)
        return;
    m_viewing.start(
        [counts = shown()->counts, before = baseline()](Progress&) { return CountView(*counts, before.get()); },
        [this](CountView view) {
            m_view = std::move(view);
            emit viewChanged();
            if (m_isViewStale)
                updateView();
        },
        [this](const QString& message) { emit failed(message); });
}

// Two runs in one text are most likely before and after.
void CountRuns::load(const std::function<std::vector<Counts>(Progress&)>& read, const Path& file) {
    m_loading.start(
        read,
        [this, file](std::vector<Counts> runs) {
            for (Counts& counts : runs)
                m_runs.push_back({std::make_shared<const Counts>(std::move(counts)), std::nullopt, file});
            const int last = int(m_runs.size()) - 1;
            choose(last, runs.size() == 2 ? last - 1 : -1);
        },
        [this](const QString& message) {
            emit runsChanged();
            emit failed(message);
        });
    emit runsChanged();
}

// A repeat of the same set-up is compared with the previous run.
void CountRuns::count(const Setup& setup) {
    const int before = shown() && shown()->setup && shown()->setup->settings == setup.settings ? m_shown : -1;
    start(setup,
          [this, setup, before, index = -1](const Counts& counts) mutable {
              if (index >= 0) {
                  replace(index, counts);
                  return;
              }
              index = int(m_runs.size());
              m_runs.push_back({std::make_shared<const Counts>(counts), setup});
              choose(index, before);
          },
          {});
}

void CountRuns::drillInto(const TopDownNode& node, bool goesOnToBottleneck) {
    const Setup setup = *shown()->setup;
    const auto drilled = std::make_shared<Counts>();
    start(
        {drillingInto(node, setup.settings), setup.machine}, [drilled](const Counts& counts) { *drilled = counts; },
        [=, this, &node, index = m_shown] {
            Counts counts = *m_runs[index].counts;
            const TopDownNode* next = addDrilled(counts, *drilled, node) ? nextToDrill(counts, setup.machine) : nullptr;
            replace(index, std::move(counts));
            if (goesOnToBottleneck && next && next != &node && !m_wasStopped && index == m_shown)
                QTimer::singleShot(0, this, [this, next] { drillInto(*next, true); });
        });
}

void CountRuns::start(const Setup& setup, const std::function<void(const Counts&)>& take,
                      const std::function<void()>& finished) {
    if (m_isCounting)
        return;
    const auto shared = std::make_shared<std::function<void(const Counts&)>>(take);  // the callback is stateful
    try {
        m_counting = std::make_unique<Counting>(
            setup.settings, setup.machine,
            CountPass::Callbacks{.printed = [this](const QByteArray& text) { emit printed(text); },
                                 .progressed = [shared](const Counts& counts) { (*shared)(counts); },
                                 .finished =
                                     [=, this](const Counts& counts) {
                                         m_isCounting = false;
                                         (*shared)(counts);
                                         if (finished)
                                             finished();
                                     },
                                 .failed =
                                     [this](const QString& reason) {
                                         m_isCounting = false;
                                         emit runsChanged();
                                         emit failed(reason);
                                     }},
            startPass);
    } catch (const Error& error) {
        emit failed(describe(error));
        return;
    }
    m_isCounting = true;
    m_wasStopped = false;
    emit countingStarted();
    emit runsChanged();
}

void CountRuns::stop() {
    m_wasStopped = true;
    m_loading.cancel();
    if (m_isCounting)
        m_counting->stop();
    emit runsChanged();
}

QString CountRuns::status() const {
    if (m_isCounting)
        return m_counting->status();
    return m_loading.isRunning() ? tr("Working…") : tr("Ended");
}

}  // namespace ember
