#include "core/features/compare/run_times.h"
#include "core/features/compare/verdict.h"
#include "core/query/filter/transform.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/random_filter.h"
#include "tests/support/recording_builder.h"
#include "tests/support/test.h"

#include <random>

namespace ember {
namespace {

using Figures = std::tuple<Weight, Weight, bool>;

Figures figuresOf(const CostChange& change) {
    return {change.before, change.after, change.isSignificant};
}

struct Compared {
    AlignedPair pair;
    CallTree tree;
    Comparison comparison;
    std::vector<ChangeRow> rows = comparison.by(Grouping::Function);

    Compared(const Recording& before, const Recording& after, const Filter& filter = {}, Basis basis = Basis::Absolute)
        : pair(alignRecordings(before, after)),
          tree(treeFor(pair.after, filter)),
          comparison(pair, filter, tree, basis) {}

    const Function& functionOf(const ChangeRow& row) const { return pair.after.functions()[FunctionId{raw(row.id)}]; }
    CostChange self(std::string_view name) const {
        return std::ranges::find(rows, GroupId{raw(functionNamed(pair.after, name))}, &ChangeRow::id)->self;
    }
    bool hasAnySignificant() const {
        return std::ranges::any_of(rows, [](const ChangeRow& row) { return row.self.isSignificant; });
    }
};

Recording repeated(const std::vector<std::pair<std::string, int>>& stacks, Weight weight = 1000,
                   const char* event = "cpu-clock") {
    RecordingBuilder builder;
    builder.event(event, Unit::Time);
    for (const auto& [stack, count] : stacks)
        builder.groupSamples(count, stack, {weight});
    return builder.build();
}

// 200 functions whose costs fall off as they do in real profiles, sampled `rate` times as often as usual.
Recording drawn(std::mt19937& random, int rate, bool hasEvenWeights) {
    RecordingBuilder builder;
    for (int function = 1; function <= 200; ++function) {
        const std::string stack = "main;f" + std::to_string(function);
        for (int count = std::poisson_distribution(200.0 * rate / function)(random); count > 0; --count)
            builder.sample(stack, (hasEvenWeights ? 100'000 : 1 + (random() % 200'000)) / rate);
    }
    return builder.build();
}

}  // namespace

class ComparisonTest : public QObject {
    Q_OBJECT

private slots:
    void noiseIsSeldomSignificant_data() {
        QTest::addColumn<int>("rate");
        QTest::addColumn<bool>("hasEvenWeights");
        QTest::addColumn<bool>("comparesShares");
        QTest::newRow("alike") << 1 << true << false;
        QTest::newRow("uneven weights") << 1 << false << false;
        QTest::newRow("another frequency") << 5 << true << false;
        QTest::newRow("shares") << 2 << false << true;
    }
    void noiseIsSeldomSignificant() {
        const QFETCH(int, rate);
        const QFETCH(bool, hasEvenWeights);
        const QFETCH(bool, comparesShares);
        int alarms = 0;
        for (unsigned seed = 0; seed < 100; ++seed) {
            std::mt19937 random(seed);
            const Recording before = drawn(random, 1, hasEvenWeights);
            const Recording after = drawn(random, rate, hasEvenWeights);
            alarms += int(
                Compared(before, after, {}, comparesShares ? Basis::Relative : Basis::Absolute).hasAnySignificant());
        }
        qInfo() << alarms << "of 100 pairs show a change";
        QVERIFY(alarms <= 5);
    }

    // With `main`, two functions are compared. Eight samples on one side have a chance of 2/2^8, and nine of 2/2^9.
    void theTestIsExactForFewSamples() {
        const auto isSignificant = [](int count) {
            return Compared(repeated({{"main", 50}}), repeated({{"main", 50}, {"main;f", count}}))
                .self("f")
                .isSignificant;
        };
        QVERIFY(!isSignificant(8));
        QVERIFY(isSignificant(9));
    }

    void oneGainMakesNothingElseWorse() {
        const Recording before = repeated({{"main;slow", 900}, {"main;same", 100}});
        const Recording after = repeated({{"main;slow", 100}, {"main;same", 100}});
        const Compared absolute(before, after);
        QCOMPARE(figuresOf(absolute.self("slow")), Figures(900'000, 100'000, true));
        QCOMPARE(figuresOf(absolute.self("same")), Figures(100'000, 100'000, false));
        QCOMPARE(significantGrowth(absolute.comparison, absolute.rows), 0);
        const Compared shares(before, after, {}, Basis::Relative);
        QCOMPARE(shares.comparison.difference(shares.self("same")), 0.4);
        QVERIFY(!Compared(before, repeated({{"main;slow", 2700}, {"main;same", 300}}), {}, Basis::Relative)
                     .hasAnySignificant());
    }

    void theGateSeesARegressionBesideAnImprovementAndOneThatIsSpreadThinly() {
        const Compared traded(repeated({{"a", 900}, {"b", 100}}), repeated({{"a", 600}, {"b", 400}}));
        QCOMPARE(significantGrowth(traded.comparison, traded.rows), 0.3);
        std::vector<std::pair<std::string, int>> before;
        std::vector<std::pair<std::string, int>> after;
        for (int function = 0; function < 500; ++function) {
            before.emplace_back("f" + std::to_string(function), 2);
            after.emplace_back("f" + std::to_string(function), 3);
        }
        const Compared spread(repeated(before), repeated(after));
        QVERIFY(!spread.hasAnySignificant());
        QCOMPARE(significantGrowth(spread.comparison, spread.rows), 0.5);
    }

    void functionsMatchAcrossBuilds() {
        const Compared compared(RecordingBuilder()
                                    .thread(1, 1, "old")
                                    .sample("main@old;f.isra.0@old", 1)
                                    .sample("main@old;f.cold@old", 2)
                                    .sample("main@old;g.constprop.3.part.0@old", 4)
                                    .sample("main@old;[old+0x10]@old", 8)
                                    .sample("main@old;moved@old", 16)
                                    .sample("main@old;z@libz.so.1.2", 32)
                                    .build(),
                                RecordingBuilder()
                                    .thread(9, 9, "new")
                                    .sample("main@new;f@new", 100)
                                    .sample("main@new;g.part.1@new", 200)
                                    .sample("main@new;[new+0x99]@new", 300)
                                    .sample("main@new;moved@libmoved.so", 400)
                                    .sample("main@new;z@libz.so.1.3", 500)
                                    .build(),
                                Filter().with(ByThreadName{{"new"}}).with(ByProcess{{9}}).with(ByThread{{9}}));
        QStringList rows;
        for (const ChangeRow& row : compared.rows)
            rows << QString("%1 %2 %3")
                        .arg(compared.functionOf(row).name.c_str())
                        .arg(row.self.before)
                        .arg(row.self.after);
        QCOMPARE(rows, QStringList({"z 32 500", "moved 16 400", "[new] 8 300", "g 4 200", "f 3 100", "main 0 0"}));
    }

    void namesakesInOtherModulesStayApart() {
        const Recording recording = RecordingBuilder().sample("main;f", 1).sample("main;f@libc.so.6", 2).build();
        QCOMPARE(Compared(recording, recording).rows.size(), 3U);
    }

    void eachSideHasItsOwnCostsUnderAnyFilter() {
        for (unsigned seed = 0; seed < 60; ++seed) {
            const std::array sides{randomRecording(seed), randomRecording(seed + 1000)};
            const Filter filter = randomFilter(sides[1], seed).without<ByThread>().without<ByProcess>();
            const Compared compared(sides[0], sides[1], filter);
            for (const Side side : {Side::Before, Side::After}) {
                const Recording& own = sides.at(raw(side));
                const CallTree tree = treeFor(own, filter);
                std::map<std::string, std::pair<Weight, Weight>> expected;
                std::map<std::string, std::pair<Weight, Weight>> actual;
                for (const auto& row : costByFunction(own, Costs(tree, selectSamples(own, filter, tree))))
                    expected[own.moduleOf(row.id).path + own.functions()[row.id].name] = {row.self, row.total};
                for (const ChangeRow& row : compared.rows) {
                    const Function& function = compared.functionOf(row);
                    if (row.total.on(side) > 0)
                        actual[compared.pair.after.modules()[function.module].path + function.name] = {
                            row.self.on(side), row.total.on(side)};
                }
                QCOMPARE(actual, expected);
            }
        }
    }

    void whatVanishedIsOnlyInTheWidthsBefore() {
        const Compared compared(repeated({{"main;gone;x", 50}, {"main;rare", 1}, {"main;x", 949}}),
                                repeated({{"main;x", 500}}));
        QCOMPARE(compared.comparison.widthsOf(Side::After).all(), 500'000U);
        const Costs widths = compared.comparison.widthsOf(Side::Before);
        for (const Direction direction : {Direction::TopDown, Direction::BottomUp}) {
            const Outline outline = outlineOf(compared.pair.after, *FlameTree::create(widths, direction), Cutoff());
            const std::vector<CostChanges> changes = compared.comparison.of(shownIn(outline), direction);
            const auto gone = std::ranges::find(outline.rows, functionNamed(compared.pair.after, "gone"),
                                                [](const OutlineRow& row) { return row.node.function; });
            QCOMPARE(figuresOf(changes.at(gone - outline.rows.begin() + 1).total), Figures(50'000, 0, true));
        }
    }

    void periodsInFoldedStacksAreNotTakenForSamples() {
        const Recording periods = loadBytes("a 10010010\nb 7007007\nc 1001001\n");
        QVERIFY(!Compared(periods, loadBytes("a 13013013\nb 5005005\nc 2002002\n")).hasAnySignificant());
        QVERIFY(Compared(loadBytes("a 50000\n"), loadBytes("a 100000\n")).hasAnySignificant());
    }

    void weightsOfUnknownSamplesAreTakenAtFaceValue() {
        QCOMPARE(figuresOf(Compared(loadBytes("a 1.5\n"), loadBytes("a 2\n")).self("a")), Figures(15, 20, true));
    }

    void idlingIsNoCpuTime() {
        RecordingBuilder builder;
        builder.event("cpu-clock", Unit::Time).thread(0, 0, "swapper").sample("idle", 900);
        QCOMPARE(runTimesOf(builder.thread(7, 7, "prog").sample("main", 100).build(), {}).cpu, 100U);
    }

    void whatCannotBeComparedIsRefusedWithTheReason() {
        const auto objection = [](const Recording& before, const char* after, const Filter& filter = {}) {
            return errorFrom([&] { std::ignore = Compared(before, repeated({{"a", 1}}, 1, after), filter).rows; });
        };
        const Recording clock = repeated({{"a", 1}}, 1, "cpu-clock/freq=99/u");
        QCOMPARE(objection(clock, "task-clock:upp"), "");
        QVERIFY(objection(clock, "cpu-clock").contains("excludes kernel"));
        const Recording rawEvent = repeated({{"a", 1}}, 1, "cpu/event=0xd1,period=9,umask=0x20/");
        QCOMPARE(objection(rawEvent, "cpu/event=0xd1,umask=0x20,freq=99/"), "");
        for (const char* other : {"cpu/event=0xd1,umask=0x10/", "cpu-clock"})
            QVERIFY(objection(rawEvent, other).contains("does not have this event"));
        QVERIFY(
            objection(clock, "page-faults").contains("does not have this event. Its events are: cpu-clock/freq=99/u"));
        QVERIFY(objection(loadBytes("a 1 1.0: cpu-clock:\n"), "cpu-clock").contains("different units"));
        QVERIFY(objection(loadBytes("a     1     250000 cpu-clock:\n"), "cpu-clock", Filter().with(TimeRange{0, 1}))
                    .contains("no timestamps"));
    }
};

EMBER_TEST(ComparisonTest)

}  // namespace ember

#include "comparison_test.moc"
