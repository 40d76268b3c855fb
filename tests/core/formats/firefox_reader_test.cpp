#include "tests/support/firefox_profiles.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/recording_builder.h"
#include "tests/support/source_lines.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

namespace ember {

class FirefoxReaderTest : public QObject {
    Q_OBJECT

    static std::string replaced(const std::string& profile, const char* from, const std::string& to) {
        return QByteArray::fromStdString(profile).replace(withDoubleQuotes(from), withDoubleQuotes(to)).toStdString();
    }

private slots:
    void bothLayoutsGiveTheSameRecording() {
        for (const std::string& profile : {firefoxProfileWithOwnTables(), firefoxProfileWithSharedTables()}) {
            const Recording recording = loadBytes(profile);
            QCOMPARE(foldedOf(recording), (QStringList{"app;main;parse;next 1", "worker;main;[lib+0x10] 3"}));
            QCOMPARE(foldedOf(recording, EventId{1}),
                     (QStringList{"app;main;parse;next 900000", "worker;main;[lib+0x10] 5000"}));
            QCOMPARE(recording.events()[{}].samples.time, (std::vector<Nanoseconds>{500'000, 1'500'000, 2'500'000}));
            QCOMPARE(recording.threads()[ThreadId{1}].tid, 8);
            QCOMPARE(hotLinesOf(recording), {"next a.c:21 1"});
            QCOMPARE(problemCodes(recording), {"binary-missing"});
            QCOMPARE(foldedOf(loadBytes(profile, {.inlineFrames = false})).front(), "app;main;parse 1");
        }
    }

    void theSidecarNamesWhatNoFileDoes() {
        const QTemporaryDir folder;
        const Path profile = toPath(folder.filePath("a.json.gz"));
        writeFile(profile, firefoxProfileWithOwnTables());
        writeFile(toPath(folder.filePath("a.json.syms.json")), samplySidecar());
        QCOMPARE(foldedOf(loadFile(profile)).back(), "worker;main;draw 3");
        QCOMPARE(problemCodes(loadFile(profile)), {});
        writeFile(toPath(folder.filePath("a.json.syms.json")), replaced(samplySidecar(), "01234567-", "76543210-"));
        QCOMPARE(foldedOf(loadFile(profile)).back(), "worker;main;[lib+0x10] 3");
        writeFile(toPath(folder.filePath("a.json.syms.json")), "{");
        QVERIFY(errorFrom([&] { loadFile(profile); }).contains("a.json.syms.json"));
    }

    // In a program that is not position-independent, an address, an offset and samply's number all differ.
    void onlyABinaryOfTheSameBuildGivesNames() {
        const Workshop shop("build -no-pie -Wl,-Ttext=0x480000 -Wl,--build-id=0x0123456789abcdef");
        const std::string address = shop.run("echo -n $((0x$(nm prog | sed -n 's/ T main$//p') - 0x400000))");
        const std::string profile = replaced(replaced(firefoxProfileWithOwnTables(), "/none/lib", shop.path("prog")),
                                             "2, 16]", "2, " + address + ']');
        const Recording recording = loadBytes(profile);
        QCOMPARE(foldedOf(recording).back(), "worker;main;main 3");
        QVERIFY(hotLinesOf(recording).front().contains("stacks.c:"));
        QCOMPARE(problemCodes(loadBytes(replaced(profile, "0123456789abcdef", "fedcba9876543210"))),
                 {"build-id-mismatch"});
        QVERIFY(foldedOf(loadBytes(replaced(profile, "'0123456789abcdef'", "null"))).back().contains("[prog+0x"));

        shop.run("mkdir symbols; objcopy --only-keep-debug prog symbols/prog.debug; rm prog");
        QCOMPARE(foldedOf(loadBytes(profile, {.symbols = {.folders = {shop.path("symbols")}}})).back(),
                 "worker;main;main 3");
    }

    void aJitFunctionIsOneFrameOfOneRow() {
        const Recording recording = loadBytes(withDoubleQuotes(
            "{'meta': {'preprocessedProfileVersion': 49}, 'libs': [{'path': '/tmp/perf-7.map'}], 'threads': [{"
            "'stringArray': ['spin /a.js:1:14', 'JS:~spin /a.js:1:14', 'JS:*spin /a.js:1:14'], 'resourceTable': "
            "{'lib': [0]},"
            "'funcTable': {'name': [0, 1, 2], 'resource': [-1, 0, 0], 'isJS': [true, false, false]},"
            "'frameTable': {'func': [0, 1, 2], 'address': [-1, 5, 90]},"
            "'stackTable': {'frame': [0, 1, 2], 'prefix': [null, 0, 0]}, 'samples': {'stack': [1, 2], 'time': [0, "
            "1]}}]}"));
        QCOMPARE(foldedOf(recording), {"spin 2"});
        const Function& spin = recording.functions()[functionNamed(recording, "spin")];
        QVERIFY(spin.language == SourceLanguage::JavaScript && spin.file == "/a.js" && spin.line == 1);
    }

    void whatIsWrongIsNamed() {
        for (const auto& [from, to, cause] : {std::tuple("[null, 0, 1, 0]", "[null, 0, 2, 0]", "“prefix”"),
                                              {"'func': [0,", "'func': [9,", "“func”"},
                                              {"'lib': [0, 1]", "'lib': [0, 2]", "“lib”"},
                                              {"'stack': [3, 3]", "'stack': [3, 4]", "“stack”"},
                                              {"[0.5, 2.5]", "[0.5]", "“time”"},
                                              {"[0.5, 2.5]", "[0.5, 1e300]", "“time”"},
                                              {"'weight': [1, 2]", "'weight': [1, -2]", "negative weights"},
                                              {": 49", ": 99", "version 99"}}) {
            const std::string profile = replaced(firefoxProfileWithOwnTables(), from, to);
            QVERIFY2(errorFrom([&] { loadBytes(profile); }).contains(cause), to);
        }
    }
};

EMBER_TEST(FirefoxReaderTest)

}  // namespace ember

#include "firefox_reader_test.moc"
