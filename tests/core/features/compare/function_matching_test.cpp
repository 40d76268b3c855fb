#include "core/features/compare/comparison.h"
#include "core/features/compare/merge.h"
#include "core/query/filter/transform.h"
#include "tests/support/command_line.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

namespace ember {
namespace {

struct SampledFunction {
    Function function;
    std::uint64_t samples = 0;
};

using Program = std::vector<SampledFunction>;
using Pairs = std::vector<std::pair<Weight, Weight>>;

SampledFunction defined(const char* name, const char* file, std::uint32_t line, std::uint64_t samples,
                        const char* hash = nullptr) {
    return {{.name = name,
             .signature = hash ? std::string(name) + "::h000000000000000" + hash : "",
             .file = file,
             .line = line},
            samples};
}

// A sample weighs 1. Functions whose `module` is 1 are in a second build at the same path.
Recording recordingOfBuild(const std::string& buildId, const Program& program) {
    Measurements all;
    Names names;
    for (const std::string& id : {buildId, buildId + "ff"}) {
        all.modules.add({ModuleKind::File, "/bin/app", id});
        names.symbolStatus.add(SymbolStatus::Found);
    }
    all.threads.add({1, 1, "app"});
    SampleTable& samples = all.events[all.events.add({.name = "cycles"})].samples;
    PrefixTreeBuilder<StackId, LocationId> stacks;
    for (const auto& [function, count] : program) {
        names.chains.add(std::array{names.functions.add(function)});
        const LocationId location = all.locations.add({function.module, ModuleOffset{16 * all.locations.size()}});
        samples.stack.push_back(stacks.child(StackId::Empty, location));
        samples.thread.emplace_back();
        samples.weight.push_back(count);
        samples.count.push_back(count);
    }
    all.stacks = stacks.rows();
    return {std::move(all), std::move(names)};
}

// The self costs before and after, sorted, of the functions that have any.
Pairs pairedCosts(const Recording& before, const Recording& after) {
    const AlignedPair pair = alignRecordings(before, after);
    const CallTree tree(pair.after);
    Pairs pairs;
    for (const ChangeRow& row : Comparison(pair, {}, tree, Basis::Absolute).by(Grouping::Function))
        pairs.emplace_back(row.self.before, row.self.after);
    std::erase(pairs, Pairs::value_type());
    std::ranges::sort(pairs);
    return pairs;
}

Pairs acrossBuilds(const Program& before, const Program& after) {
    return pairedCosts(recordingOfBuild("aa", before), recordingOfBuild("bb", after));
}

// Each line is a frame and its samples.
Recording calledFromMain(const std::string& lines) {
    std::string text;
    for (const QString& line : QString::fromStdString(lines).split('\n', Qt::SkipEmptyParts))
        text += "main;" + line.toStdString() + '\n';
    return loadBytes(text);
}

// `form` is a frame in which `%1` stands for a number. Each entry is that number, and the samples.
Recording numbered(const QString& form, const Pairs& entries) {
    QString text;
    for (const auto& [number, samples] : entries)
        text += form.arg(number) + ' ' + QString::number(samples) + '\n';
    return calledFromMain(text.toStdString());
}

std::vector<Weight> mergedCosts(const std::vector<Recording>& recordings) {
    Merger merger;
    for (const Recording& recording : recordings)
        merger.add(recording, "source");
    const Recording merged = std::move(merger).finish();
    const CallTree tree(merged);
    std::vector<Weight> costs;
    for (const auto& row : costByFunction(merged, Costs(tree, selectSamples(merged, {}, tree))))
        costs.push_back(row.self);
    return costs;
}

}  // namespace

class FunctionMatchingTest : public QObject {
    Q_OBJECT

private slots:
    void aRenumberingIsNoChange_data() {
        QTest::addColumn<QString>("form");
        for (const char* form :
             {"JS:* /srv/app.js:%1:5", "LazyCompile:~draw file:///srv/app.mjs:%1", "work (app.py:%1)",
              "block in run - app.rb:%1", "app.py:work:%1", "{closure:/srv/app.php:%1}", "Work.spin:%1_[j]",
              "void Work.lambda$main$%1()", "void Work$$Lambda$%1/0x0000000800c01000.run()",
              "void Work$$Lambda/0x00007f00000000%1.run()", "main::{lambda()#%1}::operator()", "main::$_%1::operator()",
              "app::main::{closure#%1}", "main.main.func%1"})
            QTest::newRow(form) << form;
    }
    // The first takes the number that the second had.
    void aRenumberingIsNoChange() {
        const QFETCH(QString, form);
        QCOMPARE(pairedCosts(numbered(form, {{10, 100}, {11, 300}}), numbered(form, {{11, 101}, {12, 301}})),
                 (Pairs{{100, 101}, {300, 301}}));
    }

    void aRealChangeShowsThroughARenumbering() {
        const QString form = "JS:* app.js:%1:5";
        const Recording before = numbered(form, {{10, 100}, {11, 300}});
        QCOMPARE(pairedCosts(before, numbered(form, {{11, 300}, {12, 100}})), (Pairs{{100, 300}, {300, 100}}));
        QCOMPARE(pairedCosts(before, numbered(form, {{10, 1}, {11, 900}})), (Pairs{{100, 1}, {300, 900}}));
        QCOMPARE(pairedCosts(before, numbered(form, {{10, 101}, {11, 301}, {40, 500}})),
                 (Pairs{{0, 500}, {100, 101}, {300, 301}}));
    }

    void whatOneSideHappenedToSampleShiftsNothing() {
        const QString form = "JS:* app.js:%1:5";
        QCOMPARE(pairedCosts(numbered(form, {{10, 1}, {20, 300}}), numbered(form, {{21, 301}, {31, 2}})),
                 (Pairs{{1, 2}, {300, 301}}));
    }

    void foldersTiersAndHashesDoNotMatter() {
        QCOMPARE(
            pairedCosts(calledFromMain("py::run:/old/a/main.py 1\npy::run:/old/b/main.py 2\nJS:~f /old/x.js:3:1 4\n"
                                       "JS:*f /old/x.js:3:1 8\nW$$Lambda$1/834600351.run 16\n"),
                        calledFromMain("py::run:/new/b/main.py 20\npy::run:/new/a/main.py 10\nJS:^f /new/x.js:4:1 120\n"
                                       "W$$Lambda$1/1418481495.run 160\n")),
            (Pairs{{1, 10}, {2, 20}, {12, 120}, {16, 160}}));
    }

    void numbersThatArePartOfANameDoMatter() {
        QCOMPARE(
            pairedCosts(calledFromMain("sha1 1\nf<3> 2\ndev=8:1 3\n"), calledFromMain("sha2 1\nf<4> 2\ndev=8:2 3\n"))
                .size(),
            6U);
    }

    void namesakesMatchByTheirFiles() {
        const Program before{defined("f", "/old/a/util.c", 3, 1), defined("f", "/old/b/util.c", 3, 2),
                             defined("f", "/old/gone.c", 9, 3)};
        const Program after{defined("f", "/new/moved.c", 1, 30), defined("f", "/new/b/util.c", 4, 20),
                            defined("f", "/new/a/util.c", 3, 10)};
        QCOMPARE(acrossBuilds(before, after), (Pairs{{1, 10}, {2, 20}, {3, 30}}));
        QCOMPARE(acrossBuilds(before, {defined("f", "", 0, 60)}), (Pairs{{6, 60}}));
    }

    void namesakesWithoutDebugInformationMatchInTheirOrder() {
        const Program before{defined("f", "u.c", 0, 1), defined("f", "u.c", 0, 2)};
        QCOMPARE(acrossBuilds(before, {defined("f", "u.c", 0, 10), defined("f", "u.c", 0, 20)}),
                 (Pairs{{1, 10}, {2, 20}}));
        QCOMPARE(acrossBuilds(before, {defined("f", "u.c", 0, 30)}), (Pairs{{3, 30}}));
    }

    void withinOneBuildNothingHasMoved() {
        QCOMPARE(pairedCosts(recordingOfBuild("aa", {defined("f", "a.c", 3, 1), defined("g", "a.rs", 5, 2, "1")}),
                             recordingOfBuild("aa", {defined("f", "b.c", 3, 10), defined("g", "a.rs", 5, 20, "2")})),
                 (Pairs{{0, 10}, {0, 20}, {1, 0}, {2, 0}}));
    }

    void rustClosuresMatchByPositionAndInstancesByHash() {
        const Program before{defined("main::{{closure}}", "m.rs", 3, 10, "1"),
                             defined("main::{{closure}}", "m.rs", 4, 20, "2"), defined("sum", "m.rs", 9, 3, "3"),
                             defined("sum", "m.rs", 9, 4, "4"), defined("sum", "m.rs", 9, 5, "5")};
        const Program after{defined("main::{{closure}}", "m.rs", 5, 200, "1"),
                            defined("main::{{closure}}", "m.rs", 4, 100, "a"), defined("sum", "m.rs", 10, 30, "3"),
                            defined("sum", "m.rs", 10, 40, "b"), defined("sum", "m.rs", 10, 50, "c")};
        QCOMPARE(acrossBuilds(before, after), (Pairs{{3, 30}, {9, 90}, {10, 100}, {20, 200}}));
    }

    void twoBuildsAtOnePathAreOneProgram() {
        Program both{defined("f", "a.c", 3, 1), defined("f", "a.c", 4, 2)};
        both.back().function.module = ModuleId{1};
        QCOMPARE(acrossBuilds(both, {defined("f", "a.c", 4, 30)}), (Pairs{{3, 30}}));
        QCOMPARE(mergedCosts({recordingOfBuild("aa", both), recordingOfBuild("aa", both)}), std::vector<Weight>{6});
    }

    void mergingKeepsNamesakesApart() {
        const Recording one = recordingOfBuild("aa", {defined("f", "/x/a/u.c", 3, 1)});
        const Recording other = recordingOfBuild("aa", {defined("f", "/x/b/u.c", 3, 2)});
        const Recording rebuilt =
            recordingOfBuild("bb", {defined("f", "/y/b/u.c", 4, 20), defined("f", "/y/a/u.c", 4, 10)});
        QCOMPARE(mergedCosts({one, other, rebuilt}), (std::vector<Weight>{22, 11}));
        const Recording fileless = recordingOfBuild("cc", {defined("f", "", 0, 1), defined("f", "", 0, 4)});
        QCOMPARE(mergedCosts({fileless, fileless}), (std::vector<Weight>{8, 2}));
    }

    void aCommentAboveRealLambdasPassesTheGate() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        const Workshop workshop(R"(
            mkdir before after
            cat >before/app.cpp <<'END'
#include <ctime>
#define SPIN_UNTIL(ms) while (clock() < (ms) * 1000) for (volatile int i = 0; i < 200000; i = i + 1) {}
int main() {
    auto parse = []() __attribute__((always_inline)) { SPIN_UNTIL(100) };
    auto render = []() __attribute__((always_inline)) { SPIN_UNTIL(400) };
    parse();
    render();
}
END
            { echo // a comment; cat before/app.cpp; } >after/app.cpp
            for side in before after; do
                g++ -O2 -g $side/app.cpp -o $side/app
                perf record -q -o $side.data -N --no-bpf-event -e cpu-clock:u -F 999 $side/app
            done)");
        const Outcome outcome =
            runCli(toQString(workshop.path()), "diff before.data after.data --fail-above 20 --format csv");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.out.count("[line "), 2);
    }
};

EMBER_TEST(FunctionMatchingTest)

}  // namespace ember

#include "function_matching_test.moc"
