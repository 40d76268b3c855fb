#include "core/features/health/health.h"
#include "tests/support/heaptrack_text.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/source_lines.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

namespace ember {

class HeaptrackReaderTest : public QObject {
    Q_OBJECT

    using enum HeapMeasure;

    static constexpr auto someCalls = "+ 0\n+ 1\nc a\nR 2\n+ 2\n- 2\n+ 1\n- 0\nc 14\nR 2\nc 1e\nR 3\n";

    static QStringList stacksOf(const Recording& recording, HeapMeasure measure) {
        return foldedOf(recording, heapEventOf(recording, measure));
    }

    static std::string replaced(const std::string& text, const char* pattern, const char* replacement) {
        return QString::fromStdString(text).replace(QRegularExpression(pattern), replacement).toStdString();
    }

    static Workshop recorded() {
        return Workshop(R"(g++ -O2 -g "$programs/allocations.cc" -o prog
                           heaptrack -o heap ./prog >&2; zstd -dcf heap.* >plain; mv heap.* perf.data)");
    }

private slots:
    void eachMeasureHasItsOwners() {
        const Recording recording = loadBytes(heaptrackText(someCalls));
        QCOMPARE(stacksOf(recording, Allocated),
                 (QStringList{"app;main 16", "app;main;[libz.so.1] 4096", "app;main;keep 512"}));
        QCOMPARE(stacksOf(recording, Peak),
                 (QStringList{"app;main 16", "app;main;[libz.so.1] 4096", "app;main;keep 256"}));
        QCOMPARE(stacksOf(recording, Leaked), {"app;main;keep 512"});
        QCOMPARE(stacksOf(recording, Temporary), {"app;main;[libz.so.1] 1"});
        QCOMPARE(heapTotalOf(recording, Allocations), 4U);
        QCOMPARE(hotLinesOf(recording), (QStringList{"keep app.c:3 512", "main app.c:10 16"}));
        QCOMPARE(stacksOf(loadBytes(heaptrackText(someCalls), {.inlineFrames = false}), Leaked), {"app;main 512"});
    }

    void theOriginHasTheCommandAndTheResidentSet() {
        const Origin origin = loadBytes(heaptrackText(someCalls)).origin();
        QCOMPARE(origin.commandLine, std::vector<std::string>{"./app -n 2"});
        QCOMPARE(origin.perfVersion, "heaptrack 1.4.0");
        QCOMPARE(origin.residentSets,
                 (std::vector<ResidentSet>{{10'000'000, 0, 8192}, {30'000'000, 0, 12288}, {31'000'000, 0, 0}}));
    }

    void aLongFileIsReadInOrderByAnyNumberOfWorkers() {
        std::string calls;
        for (int call = 0; call < 200'000; ++call)
            calls += call % 3 == 0 ? "+ 1\r\n- 1 \n" : "+ 1\n- 1\n";
        const std::string text = heaptrackText(calls + "+1\n");
        const auto badLine = std::uint64_t(std::ranges::count(text.substr(0, text.find("+1\n")), '\n') + 1);
        for (const int workers : {1, 4}) {
            const Recording recording = loadBytes(text, {.workers = workers});
            QCOMPARE(heapTotalOf(recording, Temporary), 200'000U);
            QCOMPARE(heapTotalOf(recording, Peak), 256U);
            QCOMPARE(recording.measurements().unreadLines, std::vector{badLine});
        }
    }

    void lineFeedsInTheCommandAreNoCalls() {
        const Recording recording = loadBytes(replaced(heaptrackText(someCalls), "-n 2", "-c a\ns = 1\nI am"));
        QCOMPARE(recording.origin().commandLine.front(), "./app -c a\ns = 1\nI am");
        QCOMPARE(stacksOf(recording, Leaked), {"app;main;keep 512"});
    }

    void olderVersionsHaveNoLengthsInTheirStrings() {
        const std::string older = replaced(heaptrackText(someCalls), "\ns \\w ", "\ns ");
        QCOMPARE(stacksOf(loadBytes(replaced(older, "v 10400 3", "v 10100 2")), Leaked), {"app;main;keep 512"});
        QVERIFY(errorFrom([&] { loadBytes(replaced(older, "v 10400 3", "v 20000 4")); }).contains("version 4"));
    }

    void anAttachedProcessGoesOnAndItsFirstBlocksAreNotAllTemporary() {
        const Recording recording = loadBytes(heaptrackText("A\n+ 0\n+ 0\n+ 0\n+ 1\n- 0\n- 0\n- 0\nc 1\nR 2\n"));
        QCOMPARE(heapTotalOf(recording, Temporary), 0U);
        QCOMPARE(recording.origin().residentSets.back().bytes, 8192U);
    }

    void aLineInAHeaderSplitsNoFunctionButNamesakesStayApart() {
        const auto functionsWith = [](const std::string& file) {
            return loadBytes(heaptrackText("s 3 " + file + "\ni 1030 1 2 6 1\nt 4 0\na 1 4\n+ 3\n")).functions().size();
        };
        QCOMPARE(functionsWith("b.c"), functionsWith("b.h") + 1);
    }

    // `+ 1` may be the start of `+ 1f`.
    void aCutLineIsNotCounted() {
        const std::string whole = heaptrackText("+ 0\n+ 1\n");
        const Recording recording = loadBytes(whole.substr(0, whole.find("+ 1") + 3));
        QCOMPARE(stacksOf(recording, Leaked), {"app;main 16"});
        QCOMPARE(problemCodes(recording).value(0), "truncated");
    }

    void damagedLinesAreCountedAndShiftNoNumbers() {
        const Recording recording = loadBytes(heaptrackText("t 9 9\nt 2 0\na 8 5\n+ 3\n+ 7\n- 1\n+3\nc -1\n"));
        QCOMPARE(stacksOf(recording, Allocated), {"app;main;keep 8"});
        QCOMPARE(recording.anomalies().tally(Anomaly::UnreadLines), 5U);
    }

    void whatCannotBeRightIsRefused() {
        QVERIFY(errorFrom([] { loadBytes(heaptrackText("a f000000000000000 1\n+ 3\n+ 3\n")); }).contains("2^64"));
        QVERIFY(errorFrom([] { loadBytes(heaptrackText("") + heaptrackText("")); }).contains("several"));
    }

    void aHeapWithoutLeaksIsHealthy() {
        const Recording recording = loadBytes(heaptrackText("+ 0\n+ 1\n- 1\n- 0\n"));
        for (const EventId event : recording.events().ids())
            QVERIFY2(assessHealth(recording, event).problems.empty(), recording.events()[event].name.c_str());
    }

    void aRealProgramHasItsOwnersAndTheTotalsOfHeaptrackPrint() {
        SKIP_UNLESS_INSTALLED("heaptrack");
        const Workshop shop = recorded();
        const Recording recording = shop.load();
        for (const auto& [cost, measure] :
             {std::pair{"allocations", Allocations}, {"temporary", Temporary}, {"leaked", Leaked}, {"peak", Peak}}) {
            const std::string total =
                shop.run(QString("heaptrack_print plain --disable-builtin-suppressions --merge-backtraces 0 "
                                 "--flamegraph-cost-type %1 -F out >&2; awk '{ n += $NF } END { print n }' out")
                             .arg(cost));
            // After any free, it takes the first block for temporary: the C++ library's, which lives to the end.
            QCOMPARE(heapTotalOf(recording, measure), std::stoull(total) - (measure == Temporary ? 1 : 0));
        }
        QCOMPARE(stacksOf(recording, Leaked).filter(";main;leak;remember 100000").size(), 1);
        QCOMPARE(stacksOf(recording, Peak).filter(";main;spike 8000000").size(), 1);
        QCOMPARE(hotLinesOf(recording).filter("allocations.cc:9 100000").size(), 1);
        const QStringList cut = stacksOf(recording, Allocated).filter("[truncated]");
        QVERIFY(cut.size() == 1 && cut.front().startsWith("prog;[truncated];descend;") && cut.front().endsWith(" 7"));
    }

    void rawDataOpensAfterTheCommandThatItsErrorGives() {
        SKIP_UNLESS_INSTALLED("heaptrack");
        const Workshop shop(R"(g++ -O2 -g "$programs/allocations.cc" -o prog
                               heaptrack --raw -o raw ./prog >&2; mv raw.* perf.data)");
        const QString command = errorFrom([&] { shop.load(); }).section('\n', -1).replace("FILE", "perf.data");
        shop.run(command + "; mv heap.zst perf.data");
        QCOMPARE(stacksOf(shop.load(), Leaked).filter(";main;leak;remember 100000").size(), 1);
    }
};

EMBER_TEST(HeaptrackReaderTest)

}  // namespace ember

#include "heaptrack_reader_test.moc"
