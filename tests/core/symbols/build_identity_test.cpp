#include "core/model/code.h"
#include "core/symbols/elf/elf_file.h"
#include "core/symbols/truncated_files.h"
#include "tests/support/builds_program.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/real_perf.h"
#include "tests/support/ssh_server.h"
#include "tests/support/test.h"

namespace ember {
namespace {

qsizetype modulesCalled(const Recording& recording, std::string_view name) {
    return std::ranges::count(recording.modules(), name, &Module::name);
}

// By themselves, the programs would leave perf's cache a way to the old build.
constexpr auto twoBuilds =
    "rm -rf ~/.debug; mkdir made; make_build first_build made/one; make_build other_build made/two; ";

}  // namespace

class BuildIdentityTest : public QObject {
    Q_OBJECT

private slots:
    void init() { SKIP_UNLESS_RECORDING_IS_ALLOWED(); }

    void aReplacedFileGivesNoSymbols_data() {
        QTest::addColumn<QString>("script");
        const QString during = " ./app wait & await '[ -e started ]'; mv made/two app; touch go; wait $!";
        QTest::newRow("rebuilt, and the recording copied")
            << "plain -z ./app; rm app; cp made/two app; mv perf.data old; cp old perf.data";
        QTest::newRow("upgraded with an old mtime") << "plain -z ./app; touch -d 2001-01-01 made/two; mv made/two app";
        QTest::newRow("overwritten in place") << "plain -z ./app; outlast; cp made/two app";
        QTest::newRow("overwritten in place, and the recording copied")
            << "plain -z -k mono ./app; cp made/two app; mv perf.data old; cp old perf.data";
        QTest::newRow("the same without the recording's clock")
            << "plain -z ./app; cp made/two app; mv perf.data old; cp old perf.data";
        QTest::newRow("overwritten before perf lists its id") << "plain sh -c './app; cp made/two app'";
        QTest::newRow("replaced before perf lists its id") << "plain" + during;
        QTest::newRow("replaced while it runs") << "plain --buildid-mmap" + during;
    }

    void aReplacedFileGivesNoSymbols() {
        QFETCH(const QString, script);
        const Recording recording = BuildsShop(twoBuilds + ("cp made/one app; " + script)).load();
        QVERIFY(!hasFrame(recording, "other_build"));
        QVERIFY(hasFrame(recording, "[app+0x"));
        QVERIFY(problemCodes(recording).contains("build-id-mismatch"));
    }

    void anUnchangedFileIsTrustedWithoutBuildIds() {
        const BuildsShop shop("make_build first_build app; plain -z ./app; mv perf.data old; cp old perf.data");
        QVERIFY(hasFrame(shop.load(), "first_build"));
        QCOMPARE(problemCodes(shop.load()), QStringList());
    }

    void anEqualBuildMadeAfterwardsIsTrustedByItsListedId() {
        const BuildsShop shop("make_build first_build app; plain ./app; outlast; cp app same; mv same app");
        QVERIFY(hasFrame(shop.load(), "first_build"));
        QCOMPARE(problemCodes(shop.load()), QStringList());
    }

    void aFileOverwrittenUnderItsOldMtimeIsDoubted() {
        const BuildsShop shop(twoBuilds + QString("cp made/one app; plain -z ./app; outlast; cp -p made/two app"));
        QCOMPARE(problemCodes(shop.load()), QStringList{"binary-changed"});
    }

    void aGivenFileWhoseSegmentsDifferGivesNoSymbols() {
        const BuildsShop shop("make_build first_build app; plain -z ./app; rm app; mkdir given; "
                              "make_build other_build given/app -static");
        const Recording recording = shop.load({.folders = {shop.path("given")}});
        QVERIFY(std::ranges::none_of(recording.functions(), [&](const Function& function) {
            return function.isNamed() && recording.modules()[function.module].name() == "app";
        }));
    }

    void anUpgradedLibraryThatWasOnlyACallerGivesNoSymbolsAndNoRules() {
        const BuildsShop shop(R"(make_build old_caller libmid.so -DLIBRARY -shared -fPIC; mkdir made
            make_build new_caller made/libmid.so -DLIBRARY -shared -fPIC
            make_build unused app -Wl,--no-as-needed -L. -lmid -Wl,-rpath,"$PWD"; plain ./app)");
        QVERIFY(hottestStack(shop.load()).endsWith("main;enter;old_caller;spin;burn"));
        shop.run("touch -d 2001-01-01 made/libmid.so; mv made/libmid.so .");
        QVERIFY(!hasFrame(shop.load(), "new_caller"));
        QVERIFY(hottestStack(shop.load()).startsWith("[callers unknown]"));
    }

    void twoBuildsAtOnePathAreTwoModules_data() {
        QTest::addColumn<QString>("options");
        QTest::newRow("ids in the mappings") << "--buildid-mmap";
        QTest::newRow("one id in the table") << "";
        QTest::newRow("no ids") << "-z";
    }

    void twoBuildsAtOnePathAreTwoModules() {
        QFETCH(const QString, options);
        const BuildsShop shop(twoBuilds + ("plain " + options) +
                              " sh -c 'cp made/one app; ./app; mv app aside; cp made/two app; ./app'");
        const Recording recording = shop.load();
        QCOMPARE(modulesCalled(recording, "app"), 2);
        QVERIFY(hasFrame(recording, "first_build"));
        QVERIFY(hasFrame(recording, "other_build"));
    }

    void aFileOverwrittenBetweenTwoRunsNamesOnlyTheSecond() {
        for (const QString options : {"--buildid-mmap", "", "-z"}) {
            const Recording recording =
                BuildsShop(twoBuilds + ("plain " + options) + " sh -c 'cp made/one app; ./app; cp made/two app; ./app'")
                    .load();
            QCOMPARE(modulesCalled(recording, "app"), 2);
            QVERIFY(hasFrame(recording, "other_build") && hasFrame(recording, "[app+0x"));
        }
    }

    void aContainersProgramIsNotTheHostsAtThatPath() {
        SKIP_UNLESS_ROOT_MAY_RECORD();
        for (const QString options : {"--buildid-mmap", "-z", ""}) {
            const BuildsShop shop(twoBuilds + ("cp made/two app; plain " + options) +
                                  " unshare -m sh -c 'mount --bind made/one app; ./app'");
            QVERIFY2(!hasFrame(shop.load(), "other_build"), qPrintable(options));
        }
    }

    void copiesOfOneBuildAreOneModule() {
        const BuildsShop shop("mkdir a b; make_build first_build a/app; cp a/app b; "
                              "plain --buildid-mmap sh -c 'a/app; b/app'");
        QCOMPARE(modulesCalled(shop.load(), "app"), 1);
    }

    void ourRecordingKeepsABuildThatIsOverwrittenWhileOrAfterItRuns() {
        const BuildsShop during(twoBuilds + QString(R"(cp made/one app; "$cli" record ./app wait &
            await '[ -e started ]'; await 'ls ~/.debug/$PWD/app/*/elf'; mv made/two app; touch go; wait $!)"));
        QVERIFY(hottestStack(during.load()).endsWith("main;first_build;burn"));
        for (const QString options : {"", "-z"}) {
            const BuildsShop after(twoBuilds + (R"(cp made/one app; "$cli" record )" + options) +
                                   " sh -c ./app; cp made/two app");
            QVERIFY(hottestStack(after.load()).endsWith("main;first_build;burn"));
        }
    }

    void whatTopSavesOpensAfterARebuild() {
        const BuildsShop shop(twoBuilds +
                              QString(R"(cp made/one app; "$cli" top -d 0.2 -o perf.data ./app move wait >table &
            await 'grep -q first_build table'; touch go; wait $!; cp made/two app)"));
        QVERIFY(hasFrame(shop.load(), "first_build"));
    }

    void perfStillReadsOurRecordingAfterARebuild() {
        const BuildsShop shop(twoBuilds + QString(R"(cp made/one app; "$cli" record ./app; cp made/two app)"));
        QVERIFY(shop.run("perf report -i perf.data --stdio -g none").find("first_build") != std::string::npos);
        QVERIFY(shop.run("perf report -i perf.data --header-only | grep 'missing features'").find("BUILD_ID") ==
                std::string::npos);
    }

    void theVdsoKeepsItsBuildId() {
        const Recording recording = Workshop(R"(build -DIN_VDSO; "$cli" record ./prog)").load();
        const auto vdso = std::ranges::find(recording.modules(), ModuleKind::Vdso, &Module::kind);
        QVERIFY(vdso != recording.modules().end());
        QCOMPARE(vdso->buildId, ElfFile::ownVdso()->buildId());
    }

    void anotherMachinesVdsoAndKallsymsAreKeptWithItsRecording() {
        SKIP_UNLESS_SSH_CAN_BE_SERVED();
        const Workshop shop("rm -rf ~/.cache; mkdir board; build -DIN_VDSO; mv prog board");
        const SshServer server(shop);
        shop.run(R"("$cli" record --ssh board --ssh-config config \
            sh -c '/mnt/prog; dd if=/dev/zero of=/dev/null bs=1M count=3000'
            grep -w schedule ~/.cache/emberscope/kept/*/kallsyms; cp ~/.cache/emberscope/kept/*/vdso64 .)");
        QCOMPARE(ElfFile::open(shop.path("vdso64"))->buildId(), ElfFile::ownVdso()->buildId());
    }

    void nothingIsKeptIfPerfsCacheIsTurnedOff() {
        QCOMPARE(BuildsShop(twoBuilds + QString(R"("$cli" record -N made/one)")).run("ls -A ~/.debug || true"), "");
    }

    void aProgramRunFromAMemfdIsNativeCode() {
        const BuildsShop shop(twoBuilds + QString("plain --buildid-mmap made/two exec made/one"));
        QVERIFY(problemCodes(shop.load()).contains("binary-missing"));
        QVERIFY(hottestStack(shop.load({.folders = {shop.path("made")}})).endsWith("main;first_build;burn"));
        shop.run("plain made/two exec made/one; mkdir named; cp made/one named/payload");
        QVERIFY(hottestStack(shop.load({.folders = {shop.path("named")}})).endsWith("main;first_build;burn"));
    }

    void codeMovedToAnonymousMemoryKeepsItsNames() {
        const BuildsShop shop("make_build first_build app; plain ./app move");
        QVERIFY(hottestStack(shop.load()).endsWith("main;first_build;burn"));
        shop.run("./app move wait & await '[ -e started ]'; "
                 "plain -p $! sh $programs/cpu_time 20 $!; touch go; wait");
        QVERIFY(hottestStack(shop.load()).endsWith("main;first_build;burn"));
    }

    void generatedCodeInAnUnloadedLibrarysPlaceIsNotThatLibrary() {
        PerfDataBuilder builder;
        builder.map({"/program", 0x1000}).map({"/plugin.so", 0x10000, 0x8000}).map({"/large.so", 0x3f0000, 0x420000});
        builder.map({"//anon", 0x12000}).map({"/anon_hugepage (deleted)", 0x400000, 0x400000});
        builder.sample({.ip = 0x12010}).sample({.ip = 0x400010});
        QCOMPARE(foldedOf(loadBytes(builder.file())),
                 (QStringList{":100;[generated code] 1", ":100;[large.so+0x10010] 1"}));
    }

    void aDeviceNumberUnderTheBuildIdFlagIsNoBuildId() {
        constexpr std::uint16_t userModeWithBuildId = 0x4002;
        for (const std::uint64_t device : {8, 254, 259}) {
            PerfDataBuilder builder;
            WireWriter body = builder.writer();
            body.u32(100).u32(100).words({0x1000, 0x1000, 0}).u32(device).u32(1).words({123456, 7}).u32(5).u32(2);
            builder.kernelRecord(RecordType::Mmap2, userModeWithBuildId, body.padded("/a").bytes, builder.nextTime());
            const Recording recording = loadBytes(builder.sample({.ip = 0x1010}).file());
            QCOMPARE(foldedOf(recording), QStringList{":100;[a+0x10] 1"});
            QCOMPARE(recording.modules()[ModuleId{}].buildId, "");
        }
    }

    void aFileThatIsCutWhileItIsOpenReadsAsZeros() {
        const BuildsShop shop("make_build first_build app");
        const std::unique_ptr<ElfFile> file = ElfFile::open(shop.path("app"));
        const TruncationWatch watch;
        QCOMPARE(asText(file->content()).substr(1, 3), "ELF");
        QVERIFY(!watch.sawTruncation() && !file->wasOverwritten());
        shop.run(": >app");
        QCOMPARE(asText(file->content()).find_first_not_of('\0'), std::string_view::npos);
        QVERIFY(watch.sawTruncation() && file->wasOverwritten());
    }

    void codeThatIsCutWhileItIsReadIsAnError() {
        const BuildsShop shop("rm -rf ~/.debug; make_build first_build app; plain ./app");
        const Recording recording = shop.load();
        const Location& place = *std::ranges::find_if(recording.locations(), [&](const Location& location) {
            return recording.modules()[location.module].name() == "app";
        });
        Progress progress;
        const auto cutAndRead = [&](ModuleCode& code) {
            shop.run(": >app");
            code.framesAt({&place.offset, 1}, progress);
        };
        QVERIFY(errorFrom([&] { recording.code()->read(place.module, progress, cutAndRead); }).contains("overwritten"));
    }
};

EMBER_TEST(BuildIdentityTest)

}  // namespace ember

#include "build_identity_test.moc"
