#include "core/query/cost_table.h"
#include "tests/support/recording_builder.h"
#include "tests/support/test.h"

#include <set>

namespace ember {
namespace {

template <class Id>
using RowsById = std::map<Id, CostRow<Id>>;

template <class Id>
RowsById<Id> byId(const std::vector<CostRow<Id>>& rows) {
    RowsById<Id> result;
    for (const CostRow<Id>& row : rows)
        result[row.id] = row;
    return result;
}

// The oracle: `groups` lists what one sample's stack holds, leaf last.
template <class Id>
void addSample(RowsById<Id>& rows, const std::vector<Id>& groups, Weight weight) {
    for (const Id id : std::set(groups.begin(), groups.end())) {
        rows[id].id = id;
        rows[id].total += weight;
    }
    rows[groups.back()].self += weight;
    rows[groups.back()].samples += 1;
}

}  // namespace

class CostTableTest : public QObject {
    Q_OBJECT

private slots:
    void recursionCountsOnceInTotal() {
        const Recording recording = RecordingBuilder().sample("main;f;g;f;f", 30).sample("main;f;g", 5).build();
        const CallTree tree(recording);
        const Selection selection = selectSamples(recording, {}, tree);
        const auto rows = costByFunction(recording, Costs(tree, selection));
        QCOMPARE(rows.front(), (CostRow<FunctionId>{functionNamed(recording, "f"), 30, 35, 1}));
    }

    void aNodeIsInlinedOnlyIfItIsNeverCalled() {
        const Recording recording = RecordingBuilder().sample("main>a").sample("main>b").sample("main;b").build();
        const CallTree tree(recording);
        const SampleTable& samples = recording.events()[EventId{}].samples;
        QVERIFY(tree.isInlined(tree.nodeOf(samples.stack[0])));
        QVERIFY(!tree.isInlined(tree.nodeOf(samples.stack[1])));
        QCOMPARE(tree.nodeOf(samples.stack[1]), tree.nodeOf(samples.stack[2]));
    }

    void tablesEqualTheNaiveOnes() {
        for (unsigned seed = 0; seed < 20; ++seed) {
            const Recording recording = randomRecording(seed);
            const Filter filter{.event = EventId{seed % 2}, .steps = {ByProcess{{100, 104}}}};
            const SampleTable& samples = recording.events()[filter.event].samples;

            RowsById<FunctionId> functions;
            RowsById<ModuleId> modules;
            RowsById<ThreadId> threads;
            for (std::size_t row = 0; row < samples.size(); ++row) {
                if (recording.threads()[samples.thread[row]].pid == 102)
                    continue;
                const std::vector<FunctionId> frames = framesOf(recording, samples.stack[row]);
                std::vector<ModuleId> frameModules(frames.size());
                std::ranges::transform(frames, frameModules.begin(),
                                       [&](FunctionId function) { return recording.functions()[function].module; });
                addSample(functions, frames, samples.weight[row]);
                addSample(modules, frameModules, samples.weight[row]);
                addSample(threads, {samples.thread[row]}, samples.weight[row]);
            }

            const CallTree tree(recording);
            const Selection selection = selectSamples(recording, filter, tree);
            const Costs costs(tree, selection);
            const auto functionRows = costByFunction(recording, costs);
            QCOMPARE(byId(functionRows), functions);
            QVERIFY(std::ranges::is_sorted(functionRows, std::greater(), &CostRow<FunctionId>::self));
            QCOMPARE(byId(costByModule(recording, costs)), modules);
            QCOMPARE(byId(costByThread(recording, selection)), threads);
        }
    }
};

EMBER_TEST(CostTableTest)

}  // namespace ember

#include "cost_table_test.moc"
