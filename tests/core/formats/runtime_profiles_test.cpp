#include "core/formats/speedscope/speedscope_writer.h"
#include "tests/support/json_text.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/recording_builder.h"
#include "tests/support/source_lines.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"
#include "tests/support/written.h"

namespace ember {

class RuntimeProfilesTest : public QObject {
    Q_OBJECT

    static std::string speedscopeWith(const std::string& profiles) {
        return withDoubleQuotes(
            "{'shared': {'frames': [{'name': 'a'}, {'name': 'b', 'line': 1}, {'name': 'b', 'line': 2}]},"
            "'profiles': [" +
            profiles + "]}");
    }

    static std::string cpuProfileWith(const std::string& samples) {
        return withDoubleQuotes(
            "{'nodes': [{'id': 1, 'callFrame': {'functionName': '(root)'}, 'children': [2]},"
            "{'id': 2, 'callFrame': {'functionName': 'main', 'url': 'file:///a%20b.js'}, 'children': [3, 4]},"
            "{'id': 3, 'callFrame': {'functionName': '', 'lineNumber': 0, 'columnNumber': 5}},"
            "{'id': 4, 'callFrame': {'functionName': '', 'lineNumber': 0, 'columnNumber': 9}},"
            "{'id': 5, 'callFrame': {'functionName': 'loop'}, 'children': [5]}],"
            "'startTime': 100, 'endTime': 200," +
            samples + '}');
    }

private slots:
    void aPanicsGoroutinesAreCountedWithoutTheLogAroundThem() {
        const Recording recording = loadBytes("starting (again)\npanic: boom\n\n"
                                              "goroutine 1 [running]:\n"
                                              "main.(*T).run(0x1, {0x2, 0x3})\n\t/a/main.go:12 +0x1b\n"
                                              "main.main(...)\n\t/a/main.go:5\n\n"
                                              "goroutine 7 gp=0xc0 m=nil [chan receive, 2 minutes]:\r\n"
                                              "main.deep()\r\n\t/a/main.go:20 +0x1 fp=0x1 sp=0x2 pc=0x3\r\n"
                                              "...additional frames elided...\r\n"
                                              "created by main.main in goroutine 1\n\t/a/main.go:4 +0x2\n"
                                              "exit (status 2)\n");
        QCOMPARE(foldedOf(recording),
                 (QStringList{"chan receive;[truncated];main.deep 1", "running;main.main;main.(*T).run 1"}));
        QCOMPARE(problemCodes(recording), {"broken-stacks"});
    }

    void aDumpThatEndsInsideAFrameSaysSo() {
        QVERIFY(problemCodes(loadBytes("goroutine 1 [running]:\nmain.f()\n\t/a.go:1\nmain.g()\n"))
                    .contains("unread-lines"));
    }

    void gosOwnDumpsHaveEachWaitingGoroutine() {
        SKIP_UNLESS_INSTALLED("go");
        const Workshop shop("go run $programs/profiled.go");
        QVERIFY(foldedOf(loadFile(shop.path("goroutines1.txt"))).contains("main.wait 5"));
        QVERIFY(foldedOf(loadFile(shop.path("goroutines2.txt"))).contains("chan receive;main.wait 5"));
    }

    void aCpuProfilesSampleLastsUntilTheNextInTime() {
        const Recording recording = loadBytes(cpuProfileWith("'samples': [3, 2, 4], 'timeDeltas': [10, 50, -20]"));
        QCOMPARE(foldedOf(recording), (QStringList{"main 40000", "main;(anonymous) 50000"}));
        QCOMPARE(recording.events()[{}].samples.weight, (std::vector<Weight>{30'000, 20'000, 40'000}));
        QCOMPARE(std::ranges::count(recording.functions(), "(anonymous)", &Function::name), 2);
        QCOMPARE(recording.functions()[functionNamed(recording, "main")].file, "/a b.js");
    }

    void aNodesTicksAreDealtToItsSamples() {
        const Recording recording = loadBytes(
            withDoubleQuotes("{'nodes': [{'id': 1, 'callFrame': {}}, {'id': 2, 'parent': 1, 'hitCount': 4,"
                             "'callFrame': {'functionName': 'spin', 'url': '/a.js', 'lineNumber': 1},"
                             "'positionTicks': [{'line': 4, 'ticks': 3}, {'line': 3, 'ticks': 1}]}],"
                             "'startTime': 0, 'endTime': 5, 'samples': [2, 2, 2, 2], 'timeDeltas': [1, 1, 1, 1]}"));
        QCOMPARE(hotLinesOf(recording), (QStringList{"spin /a.js:4 3000", "spin /a.js:3 1000"}));
        const Function& spin = recording.functions()[functionNamed(recording, "spin")];
        QVERIFY(spin.language == SourceLanguage::JavaScript && spin.line == 2);
    }

    void aCpuProfileThatMakesNoSenseIsRefused() {
        for (const char* samples : {"'samples': [9], 'timeDeltas': [1]", "'samples': [5], 'timeDeltas': [1]",
                                    "'samples': [2], 'timeDeltas': []", "'samples': [2], 'timeDeltas': [-900]"})
            QVERIFY2(errorFrom([&] { loadBytes(cpuProfileWith(samples)); }).contains("are inconsistent"), samples);
        QVERIFY(errorFrom([&] { loadBytes(cpuProfileWith("").substr(0, 90)); }).contains("truncated"));
    }

    void speedscopesUnitsAndKindsOfProfileAddUp() {
        const Recording recording = loadBytes(
            speedscopeWith("{'type': 'sampled', 'name': 'x', 'unit': 'seconds', 'samples': [[0, 1], [], [0, 2]], "
                           "'weights': [0.01, 1, 0.02]},"
                           "{'type': 'evented', 'name': 'y', 'unit': 'microseconds', 'events': ["
                           "{'type': 'O', 'frame': 0, 'at': 5}, {'type': 'O', 'frame': 1, 'at': 6},"
                           "{'type': 'C', 'frame': 1, 'at': 9}, {'type': 'C', 'frame': 0, 'at': 10.5}]},"
                           "{'type': 'sampled', 'name': 'z', 'unit': 'none', 'samples': [[0]], 'weights': [0.25]}"));
        QCOMPARE(foldedOf(recording), (QStringList{"x;a;b 30000000", "y;a 2500", "y;a;b 3000"}));
        QCOMPARE(foldedOf(recording, EventId{1}), {"z;a 0.25"});
    }

    void aSpeedscopeProfileThatMakesNoSenseIsRefused() {
        for (const char* profile :
             {"{'type': 'sampled', 'unit': 'none', 'samples': [[3]], 'weights': [1]}",
              "{'type': 'sampled', 'unit': 'none', 'samples': [[0]], 'weights': [-1]}",
              "{'type': 'sampled', 'unit': 'watts', 'samples': [[0]], 'weights': [1]}",
              "{'type': 'evented', 'unit': 'none', 'events': [{'type': 'C', 'frame': 0, 'at': 1}]}"})
            QVERIFY2(errorFrom([&] { loadBytes(speedscopeWith(profile)); }).contains("is invalid"), profile);
    }

    void ourSpeedscopeExportReadsBack() {
        const Recording recording =
            RecordingBuilder().thread(7, 7, "app").sample("main;parse>next", 30).sample("main;\"b\"", 5).build();
        const std::string json =
            written([&](QIODevice& out) { writeSpeedscope({recording, {}}, Measure::Period, "title", out); });
        QCOMPARE(foldedOf(loadBytes(json)), (QStringList{"app (7);main;\"b\" 5", "app (7);main;parse;next 30"}));
    }

    void ourPythonModuleIsNotTakenForTheKernels() {
        const Recording recording = loadBytes(
            withDoubleQuotes("{'shared': {'frames': [{'name': 'f', 'file': 'manage', 'module': '[python]'}]},"
                             "'profiles': [{'type': 'sampled', 'unit': 'none', 'samples': [[0]], 'weights': [1]}]}"));
        QVERIFY(recording.moduleOf(functionNamed(recording, "f")).isScript());
        QCOMPARE(recording.functions()[functionNamed(recording, "f")].language, SourceLanguage::Python);
    }

    void ourSpeedscopeExportKeepsModulesFilesAndLines() {
        const auto throughExport = [](const Recording& recording) {
            return loadBytes(
                written([&](QIODevice& out) { writeSpeedscope({recording, {}}, Measure::Period, "", out); }));
        };
        const Recording native = throughExport(RecordingBuilder().sample("main;memcmp@libc.so.6").build());
        QCOMPARE(native.moduleOf(functionNamed(native, "memcmp")).name(), "libc.so.6");
        QCOMPARE(native.functions()[functionNamed(native, "memcmp")].file, "");
        const Recording script = throughExport(loadBytes(withDoubleQuotes(
            "{'exporter': 'speedscope@1.25.0', 'shared': {'frames': [{'name': 'f', 'file': 'a.js', 'line': 3}]},"
            "'profiles': [{'type': 'sampled', 'unit': 'none', 'samples': [[0]], 'weights': [1]}]}")));
        const Function& function = script.functions()[functionNamed(script, "f")];
        QVERIFY(function.language == SourceLanguage::JavaScript && function.file == "a.js" && function.line == 3);
    }
};

EMBER_TEST(RuntimeProfilesTest)

}  // namespace ember

#include "runtime_profiles_test.moc"
