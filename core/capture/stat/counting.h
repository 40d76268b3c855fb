#pragma once

#include "core/capture/stat/count_pass.h"

#include <QTimer>

#include <set>

namespace ember {

// Counts as the settings say: with repeats, and with a further run for each level that it drills into.
// Callbacks run in the owner's event loop.
class Counting {
public:
    using StartPass = std::function<std::unique_ptr<CountPass>(const CountPlan& plan, CountPass::Callbacks callbacks)>;

    // Starts, or throws an Error that says why it cannot. `progressed` also gets the result so far after each run.
    Counting(const CountSettings& settings, CountingMachine machine, CountPass::Callbacks callbacks,
             StartPass start = startStatPass);

    // Stops, and finishes with the counts so far.
    void stop();
    // For a program that has been asked to end, and may be cleaning up. The second call stops it.
    void endAfterThisRun();
    QString status() const;

private:
    void begin(const CountSettings& settings);
    void startPass();
    void takeRun(Counts counts);
    void fail(const QString& reason);
    Counts labelled(Counts counts) const;

    CountSettings m_settings;  // of the current level
    bool m_drills;
    CountingMachine m_machine;
    CountPass::Callbacks m_callbacks;
    StartPass m_startPass;
    CountPlan m_plan;
    std::vector<Counts> m_runs;    // of the current level
    std::optional<Counts> m_base;  // once the first level is done
    std::set<const TopDownNode*> m_drilled;
    bool m_isStopped = false;
    QTimer m_next;
    std::unique_ptr<CountPass> m_pass;
};

}  // namespace ember
