#include "core/features/source/line_costs.h"
#include "core/query/cost_table.h"
#include "core/query/filter/transform.h"
#include "tests/support/lines_program.h"
#include "tests/support/random_filter.h"
#include "tests/support/real_perf.h"
#include "tests/support/recording_builder.h"
#include "tests/support/test.h"

namespace ember {

class FilteredLinesTest : public QObject {
    Q_OBJECT

private slots:
    void underAnyFilterTheFramesOfAFunctionAddUpToItsRow() {
        for (unsigned seed = 0; seed < 300; ++seed) {
            const Recording recording = randomRecording(seed, 60);
            const Filter filter = randomFilter(recording, seed);
            const CallTree tree = treeFor(recording, filter);
            const WeightedStacks stacks(recording, filter, tree);
            Table<FunctionId, Weight> self(recording.functions().size());
            for (const WeightedStacks::Row& row : stacks.rows()) {
                if (const std::optional<Frame> frame = stacks.selfFrameOf(row, std::nullopt))
                    self[stacks.functionOf(*frame)] += row.cost.self;
            }
            for (const CostRow<FunctionId>& row :
                 costByFunction(recording, Costs(tree, selectSamples(recording, filter, tree)))) {
                QCOMPARE(totalOf(stacks, row.id), row.total);
                QCOMPARE(self[row.id], row.self);
            }
        }
    }

    void aCollapsedRecursiveFunctionHasItsCostAtItsOutermostCall() {
        const Recording recording = RecordingBuilder().sample("main;f>g;main>f;h", 7).build();
        const Filter filter{.steps = {CollapseFunction{{"f"}}}};
        const CallTree tree = treeFor(recording, filter);
        const WeightedStacks stacks(recording, filter, tree);
        QCOMPARE(stacks.selfFrameOf(stacks.rows().back(), std::nullopt)->location, stacks.rows()[2].location);
    }

    void linesBelowACollapsedCallLoseThatPart() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        const LinesProgram program;
        const Recording recording = program.load();
        const std::vector<FilterStep> steps{CollapseFunction{{"first"}}};
        const auto callIn = [&](const char* function, const std::vector<FilterStep>& with) {
            return annotationOf(recording, function, {}, with)
                .files.at(0)
                .lines.at(LinesProgram::lineOf("lines.c", QString(function) + " call"));
        };
        QCOMPARE(annotationOf(recording, "mix", {}, steps).whole.in(0).total,
                 callIn("second", {}).callees.at(0).weight);
        QCOMPARE(callIn("first", steps).in(0).self, callIn("first", {}).in(0).total);
        QVERIFY(callIn("first", steps).callees.empty());
    }
};

EMBER_TEST(FilteredLinesTest)

}  // namespace ember

#include "filtered_lines_test.moc"
