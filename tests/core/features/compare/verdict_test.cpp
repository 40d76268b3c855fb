#include "core/features/compare/markdown_summary.h"
#include "core/features/compare/merge.h"
#include "core/formats/ember/ember_file.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/recording_builder.h"
#include "tests/support/test.h"

#include <random>

namespace ember {
namespace {

using Kind = Verdict::Kind;
using StackCounts = std::vector<std::pair<std::string, int>>;

constexpr Weight samplePeriod = 1'000'000;

Recording runWith(const StackCounts& stacks, const char* build = "01") {
    RecordingBuilder builder;
    builder.event("cpu-clock", Unit::Time);
    for (const auto& [stack, count] : stacks)
        builder.sample(stack, count * samplePeriod);
    auto [measurements, names] = builder.build().takeLayers();
    for (const auto& [stack, count] : stacks)
        measurements.events[EventId{}].samples.count.push_back(count);
    for (Module& module : measurements.modules)
        module.buildId = build;
    measurements.origin.commandLine = {"record", "--", "./prog"};
    return {std::move(measurements), std::move(names)};
}

Recording seriesWith(const std::vector<StackCounts>& runs, const Trial& trial = {}, const char* build = "01") {
    Merger merger;
    for (const StackCounts& run : runs)
        merger.addRun(runWith(run, build), trial);
    return std::move(merger).finish();
}

struct Judged {
    Profile profile;
    const ComparedProfile* compared = comparisonOf(profile);

    Judged(const Recording& before, const Recording& after, const Filter& filter = {})
        : profile(alignedDocument({{"after"}, {}, after}, {{"before"}, {}, before}), filter) {}

    const Comparison& comparison() const { return compared->comparison(); }
    CostChange self(std::string_view name) const {
        return compared->changesOf(functionNamed(profile.recording(), name)).self;
    }
    bool warns(const char* code) const { return std::ranges::count(compared->caveats(), code, &Diagnostic::code) > 0; }
};

// A program of 12 functions on a machine whose speed drifts, and jumps from run to run.
class Simulation {
public:
    static constexpr int functions = 12;

    Simulation(unsigned seed, int extraSamples) : m_random(seed), m_extra(extraSamples) {}

    static std::string nameOf(int function) { return "f" + std::to_string(function); }
    double samplesOf(int function, Side side) const {
        return (100.0 / function) + (side == Side::After && function == 3 ? m_extra : 0);
    }
    double growth() const {
        double before = 0;
        for (int function = 1; function <= functions; ++function)
            before += samplesOf(function, Side::Before);
        return m_extra / before;
    }

    // With a mean speed of 1 over all experiments.
    void addRound(bool drifts) {
        const double drift = drifts ? std::uniform_real_distribution(0.6, 1.4)(m_random) : 1;
        for (const Side side : bothSides) {
            const double speed = drift * std::lognormal_distribution(-0.005, 0.1)(m_random);
            StackCounts& run = runs.at(raw(side)).emplace_back();
            for (int function = 1; function <= functions; ++function) {
                if (const int count = std::poisson_distribution(speed * samplesOf(function, side))(m_random))
                    run.emplace_back("main;" + nameOf(function), count);
            }
        }
    }

    bool missesWhole(const Judged& judged) const {
        const Interval interval = judged.comparison().growthOfWhole();
        return growth() < interval.low || growth() > interval.high;
    }
    bool missesAFunction(const Judged& judged) const {
        for (int function = 1; function <= functions; ++function) {
            const double truth = (samplesOf(function, Side::After) - samplesOf(function, Side::Before)) * samplePeriod;
            if (const Interval interval = judged.self(nameOf(function)).interval;
                truth < interval.low || truth > interval.high)
                return true;
        }
        return false;
    }

    std::array<std::vector<StackCounts>, 2> runs;

private:
    std::mt19937 m_random;
    int m_extra;
};

}  // namespace

class VerdictTest : public QObject {
    Q_OBJECT

private slots:
    // Of 300 experiments, 3 may miss on average, and more than 8 with a chance of 0.4%.
    void intervalsOfRepeatedRunsCoverTheTruth() {
        int wholeMisses = 0;
        int functionMisses = 0;
        for (unsigned seed = 0; seed < 300; ++seed) {
            Simulation simulation(seed, 30);
            for (int round = 0; round < 8; ++round)
                simulation.addRound(false);
            const Judged judged(seriesWith(simulation.runs[0]), seriesWith(simulation.runs[1]));
            wholeMisses += int(simulation.missesWhole(judged));
            functionMisses += int(simulation.missesAFunction(judged));
        }
        qInfo() << wholeMisses << "misses of the whole and" << functionMisses << "of any function, in 300";
        QVERIFY(wholeMisses <= 8 && functionMisses <= 8);
    }

    void stoppingAtTheFirstClearVerdictKeepsThemValid_data() {
        QTest::addColumn<int>("extraSamples");
        QTest::newRow("unchanged") << 0;
        QTest::newRow("10% in one function") << 31;
    }
    void stoppingAtTheFirstClearVerdictKeepsThemValid() {
        const QFETCH(int, extraSamples);
        constexpr std::array looks{4, 6, 9, 14, 21, 32};
        const Trial trial{"trial", looks.size()};
        int misses = 0;
        int regressions = 0;
        for (unsigned seed = 0; seed < 100; ++seed) {
            Simulation simulation(seed, extraSamples);
            for (const int rounds : looks) {
                while (std::ssize(simulation.runs[0]) < rounds)
                    simulation.addRound(true);
                const Judged judged(seriesWith(simulation.runs[0], trial), seriesWith(simulation.runs[1], trial));
                const Verdict verdict = judged.compared->verdict(0.05);
                if (verdict.isSettled || rounds == looks.back()) {
                    misses += int(simulation.missesWhole(judged) || simulation.missesAFunction(judged));
                    regressions += int(verdict.kind == Kind::Regression);
                    break;
                }
            }
        }
        qInfo() << misses << "misses and" << regressions << "regressions, in 100";
        QVERIFY(misses <= 5);
        QVERIFY(extraSamples == 0 ? regressions <= 2 : regressions >= 95);
    }

    void meansAreComparedWhateverTheNumberOfRuns() {
        const Judged judged(seriesWith({{{"f", 1000}}, {{"f", 1010}}, {{"f", 990}}}),
                            seriesWith({{{"f", 1005}}, {{"f", 995}}, {{"f", 1002}}, {{"f", 998}}, {{"f", 1000}}}));
        QCOMPARE(qRound(judged.comparison().difference(judged.self("f"))), 0);
        QCOMPARE(judged.compared->headline().after.cpu, 1000 * samplePeriod);
        QCOMPARE(judged.compared->verdict(0.1).kind, Kind::Unchanged);
        const Verdict strict = judged.compared->verdict(0.01);
        QCOMPARE(strict.kind, Kind::Inconclusive);
        QVERIFY2(strict.advice(judged.comparison()).contains("would narrow"),
                 qPrintable(strict.advice(judged.comparison())));
    }

    void aRunThatIsFilteredOutIsNoRunOfNoCost() {
        const Judged judged(seriesWith({{{"f", 900}}, {{"f", 100}}, {{"f", 100}}}),
                            seriesWith({{{"f", 500}}, {{"f", 200}}, {{"f", 200}}}),
                            Filter().with(BySource{{"run-1"}, true}));
        QCOMPARE(judged.comparison().runs(Side::After).count(), 2U);
        QCOMPARE(judged.comparison().difference(judged.self("f")), 100.0 * samplePeriod);
    }

    void aFewSamplesThatAgreeByChanceProveNothing() {
        const StackCounts plain{{"f", 300}};
        const StackCounts rare{{"f", 300}, {"g", 1}};
        QVERIFY(!Judged(seriesWith({plain, plain, plain}), seriesWith({rare, rare, rare})).self("g").isSignificant);
    }

    void savingKeepsTheRunsAndTheirPairs() {
        const auto saved = [](int first, int second) {
            Progress progress;
            return loadBytes(encodeEmber(seriesWith({{{"f", first}}, {{"f", second}}}, {"trial", 4}), {}, progress));
        };
        const Judged judged(saved(100, 200), saved(110, 220));
        QVERIFY(judged.comparison().isPaired());
        QCOMPARE(judged.comparison().riskAmong(1), significanceLevel / 4);
    }

    void oneRunOfEachDoesNotBlameTheProgramForTheMachine() {
        const Recording before = runWith({{"a", 5000}, {"b", 3000}, {"c", 2000}});
        const StackCounts alike{{"a", 6500}, {"b", 3900}, {"c", 2600}};
        const Judged sameBuild(before, runWith(alike));
        QCOMPARE(sameBuild.compared->verdict(0.05).kind, Kind::Inconclusive);
        QVERIFY(sameBuild.warns("same-builds") && sameBuild.warns("uniform-change"));
        QVERIFY(
            sameBuild.compared->verdict().advice(sameBuild.comparison()).contains("cannot show how much runs vary"));

        const Judged rebuilt(before, runWith(alike, "02"));
        QCOMPARE(rebuilt.compared->verdict(0.05).kind, Kind::Regression);
        QVERIFY(!rebuilt.warns("same-builds") && rebuilt.warns("uniform-change"));

        const Judged inOneFunction(before, runWith({{"a", 5000}, {"b", 3000}, {"c", 3000}}));
        QCOMPARE(inOneFunction.compared->verdict(0.05).kind, Kind::Regression);
        QVERIFY(!inOneFunction.warns("uniform-change"));

        QCOMPARE(Judged(before, before).compared->verdict(0.05).kind, Kind::Inconclusive);
        QCOMPARE(Judged(before, before).compared->verdict(0.25).kind, Kind::Unchanged);
    }

    void aChangeThatIsSpreadOverCalleesIsNotUniform() {
        const StackCounts lean{{"main;a", 60}, {"main;b", 40}};
        StackCounts copying = lean;
        for (int callee = 0; callee < 30; ++callee)
            copying.emplace_back("main;copy;callee" + std::to_string(callee), 3);
        for (const Judged& judged :
             {Judged(runWith(lean), runWith(copying, "02")), Judged(runWith(copying), runWith(lean, "02"))})
            QVERIFY(judged.comparison().whole().isSignificant && !judged.warns("uniform-change"));
    }

    void onlyAGateCountsARegressionBesideALargerImprovement() {
        const Judged judged(runWith({{"old", 9000}, {"rest", 1000}}), runWith({{"new", 1000}, {"rest", 1000}}, "02"));
        QCOMPARE(judged.compared->verdict().kind, Kind::Improvement);
        QCOMPARE(judged.compared->verdict(0.05).kind, Kind::Regression);
    }

    void theLargestChangesAreThoseOfTheUsersCode() {
        const Judged judged(runWith({{"main;parse;malloc@/usr/lib/libc.so.6", 100}, {"main;draw", 500}}),
                            runWith({{"main;parse;malloc@/usr/lib/libc.so.6", 900}, {"main;draw", 500}}));
        QCOMPARE(briefChange(judged.comparison(), judged.compared->headline().regressions.at(0)), "parse +800 ms");
    }

    void namesStayTextInMarkdown() {
        const Judged judged(runWith({{"main", 100}}), runWith({{"main", 100}, {"`a`|<img src=x [b](c)\n# d", 900}}));
        const QString summary = markdownSummary(*judged.compared, judged.compared->verdict(), "a (b).svg");
        QVERIFY2(summary.startsWith("**Regression**") && summary.contains("\n| `` `a`\\|<img src=x [b](c)�# d `` | ") &&
                     summary.endsWith("](a%20%28b%29.svg)\n"),
                 qPrintable(summary));
    }
};

EMBER_TEST(VerdictTest)

}  // namespace ember

#include "verdict_test.moc"
