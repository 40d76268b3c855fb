#include "tests/support/stored_machine.h"

#include "core/features/counters/breakdown.h"
#include "core/formats/perf_stat/stat_reader.h"

#include <QFile>

namespace ember {
namespace {

class StoredPass : public CountPass {
public:
    StoredPass(const QString& run, const QString& command, const Callbacks& callbacks) {
        m_timer.setSingleShot(true);
        m_timer.callOnTimeout([=] {
            if (!run.isEmpty() && command.contains(run.section('\n', 0, 0)))
                callbacks.finished(readCounts(run.section('\n', 1)).front());
            else
                callbacks.failed("No output is stored for " + command);
        });
        m_timer.start(0);
    }

    void stop() override {}

private:
    QTimer m_timer;
};

}  // namespace

StoredMachine::StoredMachine(const QString& name) {
    QFile file(EMBER_SOURCE_DIR "/tests/machines/" + name + ".txt");
    file.open(QFile::ReadOnly);
    bottlenecks = QString(file.readAll()).trimmed().split("\n= ");
    m_runs = bottlenecks.takeFirst().split("\n$ ");
    machine = CountingMachine::described(
        m_runs.takeFirst(),
        {.perf = "perf", .scope = PerfAccess::Scope::UserAndKernelCode, .hasHardwareCounters = true});
}

Counting::StartPass StoredMachine::passes() {
    return [this](const CountPlan& plan, const CountPass::Callbacks& callbacks) {
        return std::make_unique<StoredPass>(m_runs.isEmpty() ? QString() : m_runs.takeFirst(),
                                            plan.command.words.join(' '), callbacks);
    };
}

QStringList bottlenecksOf(const Counts& counts) {
    QStringList all;
    for (const Breakdown& breakdown : topDownOf(counts).breakdowns) {
        QString path = breakdown.coreType;
        for (const TopDownNode* node : breakdown.bottleneck())
            path += ' ' + node->name + ' ' + QString::number(breakdown.shares.at(node).percent, 'f', 1);
        all << path.trimmed();
    }
    return all;
}

}  // namespace ember
