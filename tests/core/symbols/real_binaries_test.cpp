#include "core/formats/open_recording.h"
#include "tests/support/lines_program.h"
#include "tests/support/listener.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/real_perf.h"
#include "tests/support/recording_builder.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

#include <QProcess>
#include <QRegularExpression>

#include <sys/socket.h>

#include <thread>

#define COMPARE_STACK(stack, pattern)                                                                                  \
    do {                                                                                                               \
        const QString actual = (stack);                                                                                \
        QVERIFY2(QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(actual).hasMatch(),            \
                 qPrintable(actual));                                                                                  \
    } while (false)

namespace ember {
namespace {

const QString wholeStack = "_start;[^;]*;[^;]*;main;outer;inlined;spin";
const QString namelessStack = R"(.*\[prog\+0x\w+\])";
const QString separateDebugFile = "objcopy --only-keep-debug prog notes.dbg; ";

void useServerAt(int port) {
    qputenv("DEBUGINFOD_URLS", "http://127.0.0.1:" + QByteArray::number(port));
}

}  // namespace

class RealBinariesTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        qunsetenv("DEBUGINFOD_URLS");
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
    }

    void theWholeStackIsFoundAndNamed_data() {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QString>("script");
        QTest::newRow("GNU ld") << "gcc" << "build";
        QTest::newRow("lld, whose addresses are not its offsets") << "ld.lld" << "build -fuse-ld=lld";
        QTest::newRow("lld, whose index has an empty function in place of the next")
            << "ld.lld"
            << R"(gcc -O2 -g -fno-optimize-sibling-calls -S $programs/stacks.c
                  sed -i 's/^outer:/.cfi_startproc\n.cfi_endproc\n&/' stacks.s; gcc -fuse-ld=lld stacks.s -o prog)";
        QTest::newRow("gold, whose index follows the frames") << "ld.gold" << "build -fuse-ld=gold";
        QTest::newRow("mold") << "mold" << "build -fuse-ld=mold";
        QTest::newRow("fixed address") << "gcc" << "build -fno-pie -no-pie";
        QTest::newRow("static, without an index of frames") << "gcc" << "build -static -Wl,--no-eh-frame-hdr";
        QTest::newRow("clang, without .debug_aranges") << "clang" << "cc=clang build";
        QTest::newRow("link-time optimisation") << "gcc" << "build -flto";
        QTest::newRow("only .debug_frame") << "gcc" << "build -fno-asynchronous-unwind-tables";
        QTest::newRow("sections packed by zlib") << "gcc" << "build -gz=zlib";
        QTest::newRow("sections packed by zstd") << "gcc" << "build; objcopy --compress-debug-sections=zstd prog";
        QTest::newRow("split DWARF") << "gcc" << "build -gsplit-dwarf";
        QTest::newRow("split DWARF 4") << "gcc" << "build -gsplit-dwarf -gdwarf-4";
        QTest::newRow("dwz") << "dwz" << "build; cp prog twin; dwz -m shared.debug -M shared.debug prog twin";
        QTest::newRow("dwz -5") << "dwz" << "build; cp prog twin; dwz -5 -m shared.debug -M shared.debug prog twin";
        const QString twoUnits = "echo 'int other(int n) { return n * n; }' >b.c; build b.c -gsplit-dwarf ";
        QTest::newRow("a package of DWARF 5") << "llvm-dwp" << twoUnits + "; llvm-dwp *.dwo -o prog.dwp; rm *.dwo";
        QTest::newRow("a package of DWARF 4") << "dwp" << twoUnits + "-gdwarf-4; dwp -e prog; rm *.dwo";
        QTest::newRow("a package by clang")
            << "llvm-dwp" << "cc=clang; " + twoUnits + "; llvm-dwp -e prog -o prog.dwp; rm *.dwo";
        QTest::newRow("debuglink") << "gcc"
                                   << "build; " + separateDebugFile + "objcopy -S --add-gnu-debuglink=notes.dbg prog";
        QTest::newRow("debuglink by checksum")
            << "gcc"
            << "build -Wl,--build-id=none; " + separateDebugFile + "objcopy -S --add-gnu-debuglink=notes.dbg prog";
    }

    void theWholeStackIsFoundAndNamed() {
        QFETCH(const QString, tool);
        QFETCH(const QString, script);
        SKIP_UNLESS_INSTALLED(tool);
        const Recording recording = Workshop(script + "; record").load();
        COMPARE_STACK(hottestStack(recording), wholeStack);
        QCOMPARE(problemCodes(recording), QStringList());
    }

    void framePointersLeadThroughCodeWithoutTables() {
        const Workshop workshop("build -g0 -fno-asynchronous-unwind-tables -fno-omit-frame-pointer; record");
        COMPARE_STACK(hottestStack(workshop.load()), "_start;.*;main;outer;spin");
    }

    void anInlinedStaticCppFunctionHasItsScopes() {
        const Workshop workshop(R"(cat >a.cpp <<END
            #include <ctime>
            namespace app { namespace { inline void work() { while (clock() < 50000) for (volatile int i = 0; i < 9999; i = i + 1); } } }
            void (*volatile pointer)() = app::work;
            int main() { [] [[gnu::noinline, gnu::flatten]] () { app::work(); }(); }
END
            g++ -O2 -g -fno-optimize-sibling-calls -o prog a.cpp; record)");
        COMPARE_STACK(hottestStack(workshop.load()),
                      R"(.*;main;main::.lambda.*::operator\(\);app::\(anonymous namespace\)::work)");
    }

    void aLambdaHasTheSourceFileOfItsClass() {
        const Workshop workshop(R"(cat >a.cpp <<END
            #include <ctime>
            int main() { [] { while (clock() < 50000) for (volatile int i = 0; i < 9999; i = i + 1); }(); }
END
            g++ -O2 -g -o prog a.cpp; record)");
        const Recording recording = workshop.load();
        const FunctionId lambda = functionNamed(recording, "main::{lambda}::operator()");
        QCOMPARE(Path(recording.functions()[lambda].file), workshop.path("a.cpp"));
    }

    void aHandlersStackGoesOnToTheInterruptedCode() {
        COMPARE_STACK(hottestStack(Workshop("build -DIN_HANDLER; stacks=dwarf,32768 record").load()),
                      "_start;.*;main;victim;.*;handler;outer;inlined;spin");
    }

    void pltStubsHaveNamesAndCallers_data() {
        QTest::addColumn<QString>("options");
        QTest::newRow("GNU ld") << "-fuse-ld=bfd";
        QTest::newRow("branch tracking") << "-fcf-protection -Wl,-z,ibtplt";
        QTest::newRow("lld") << "-fuse-ld=lld";
        QTest::newRow("mold") << "-fuse-ld=mold";
    }

    void pltStubsHaveNamesAndCallers() {
        QFETCH(const QString, options);
        SKIP_UNLESS_INSTALLED(options.endsWith("lld") ? "ld.lld" : "gcc");
        const Workshop workshop("build -DIN_PLT -fno-builtin -Wl,-z,norelro " + options + "; record");
        COMPARE_STACK(hottestStack(workshop.load(), "labs@plt"), wholeStack + ";labs@plt");
    }

    void theVdsoIsUnwound() {
        const Recording recording = Workshop("build -DIN_VDSO; record").load();
        QVERIFY(std::ranges::count(recording.modules(), ModuleKind::Vdso, &Module::kind) == 1);
        QVERIFY(!foldedOf(recording).filter(QRegularExpression(wholeStack + R"(;\w*clock_gettime;)")).empty());
        QCOMPARE(problemCodes(recording), QStringList());
    }

    void aStackLongerThanTheCopyIsMarkedAndExplained() {
        const Recording recording = Workshop("build -DDEPTH=500; stacks=dwarf,1024 record").load();
        COMPARE_STACK(hottestStack(recording), R"(\[truncated\](;descend)+;outer;inlined;spin)");
        QCOMPARE(problemCodes(recording), QStringList{"broken-stacks"});
    }

    void framePointerStacksAreBrokenOnlyWithoutFramePointers() {
        QCOMPARE(problemCodes(Workshop("build -fno-omit-frame-pointer; stacks=fp record").load()), QStringList());
        QVERIFY(
            problemCodes(Workshop("build -fomit-frame-pointer; stacks=fp record").load()).contains("broken-stacks"));
    }

    void miniDebugInfoNamesAStrippedProgram() {
        const Workshop workshop(
            "build -g0; " + separateDebugFile +
            "xz notes.dbg; strip prog; objcopy --add-section .gnu_debugdata=notes.dbg.xz prog; record");
        COMPARE_STACK(hottestStack(workshop.load()), ".*;main;outer;spin");
    }

    void aStrippedProgramHasAFrameForEachFunctionUntilItsSymbolsAreFound() {
        const Workshop workshop("build; " + separateDebugFile + R"(strip prog; record
            id=$(readelf -n prog | awk '/Build ID/ { print $3 }'); mkdir -p store/.build-id/${id:0:2}
            cp notes.dbg store/.build-id/${id:0:2}/${id:2}.debug)");
        const Recording stripped = workshop.load();
        const std::string spin = workshop.run("nm notes.dbg | sed -n 's/^0*\\(.*\\) T spin/\\1/p' | tr -d '\n'");
        QVERIFY(hottestStack(stripped).endsWith(QString(";[prog+0x%1]").arg(spin.c_str())));
        QCOMPARE(problemCodes(stripped), QStringList{"no-symbols"});
        COMPARE_STACK(hottestStack(workshop.load({.folders = {workshop.path("store")}})), wholeStack);
        COMPARE_STACK(hottestStack(workshop.load({.folders = {workshop.path("notes.dbg")}})), wholeStack);

        workshop.run("rm prog");
        COMPARE_STACK(hottestStack(workshop.load({.folders = {workshop.path("store")}})), ".*spin");
    }

    void aDebugFileOfAnotherBuildGivesNoSymbols() {
        for (const QString id : {"sha1", "none"}) {
            const Workshop workshop("build -Wl,--build-id=" + id + "; " + separateDebugFile +
                                    "objcopy -S --add-gnu-debuglink=notes.dbg prog; " +
                                    "build -Dspin=wrong -Wl,--build-id=" + id + " -o notes.dbg; record");
            COMPARE_STACK(hottestStack(workshop.load()), namelessStack);
        }
    }

    void aRebuiltProgramGivesNoSymbolsButItsOldCopyDoes() {
        const Workshop workshop(
            R"(build; HOME=$PWD cache= record; mkdir -p "root$PWD"; mv prog "root$PWD"; build -Dspin=wrong)");
        const Recording rebuilt = workshop.load();
        COMPARE_STACK(hottestStack(rebuilt), namelessStack);
        QVERIFY(problemCodes(rebuilt).contains("build-id-mismatch"));
        COMPARE_STACK(hottestStack(workshop.load({.sysroot = workshop.path("root")})), wholeStack);
        COMPARE_STACK(hottestStack(workshop.load({.folders = {workshop.path(".debug")}})),
                      wholeStack);  // as `perf archive` packs it

        workshop.run("cp -a .debug ~");
        COMPARE_STACK(hottestStack(workshop.load()), wholeStack);
        workshop.run("rm -r ~/.debug prog");
        QVERIFY(problemCodes(workshop.load()).contains("binary-missing"));
    }

    void aLiveContainersProgramIsFoundInItsOwnRoot() {
        const Workshop workshop("build; mkdir inside");
        const std::string program = workshop.path("inside/prog");
        QProcess container;
        container.setWorkingDirectory(toQString(workshop.path()));
        container.start("unshare", {"-rm", "sh", "-c",
                                    "mount -t tmpfs none inside && cp /bin/cat inside/prog && exec inside/prog"});
        container.write("ready\n");
        if (!container.waitForReadyRead())
            QSKIP("The kernel forbids the namespaces in which to record a container.");
        const auto pid = static_cast<Pid>(container.processId());
        const QStringList range =
            QString::fromStdString(workshop.run(QString("grep 'r-xp.*/prog' /proc/%1/maps").arg(pid)))
                .split(QRegularExpression("[- ]"));
        const std::uint64_t start = range[0].toULongLong(nullptr, 16);

        PerfDataBuilder builder;
        builder.map({.path = program, .start = start, .length = range[1].toULongLong(nullptr, 16) - start, .pid = pid});
        builder.sample({.ip = start, .pid = pid});
        QVERIFY(loadBytes(builder.file()).symbolStatus(ModuleId{}) != SymbolStatus::Missing);
        container.closeWriteChannel();
        QVERIFY(container.waitForFinished());
        QCOMPARE(loadBytes(builder.file()).symbolStatus(ModuleId{}), SymbolStatus::Missing);
    }

    void debuginfodIsAskedOnlyOnRequest() {
        SKIP_UNLESS_INSTALLED("debuginfod");
        const Workshop workshop("build; record; mkdir served; mv prog served");
        QVERIFY(errorFrom([&] { workshop.load({.usesDebuginfod = true}); }).contains("DEBUGINFOD_URLS"));

        const int port = freePort();
        QProcess server;
        server.start("debuginfod",
                     {"-p", QString::number(port), "-d", ":memory:", "-F", toQString(workshop.path("served"))});
        const auto stop = qScopeGuard([&] {
            server.kill();
            server.waitForFinished();
        });
        useServerAt(port);
        COMPARE_STACK(hottestStack(workshop.load()), namelessStack);
        const auto isServed = [&] {
            workshop.run("rm -rf ~/.cache/debuginfod_client ~/.debuginfod_client_cache");  // it remembers a miss
            return hottestStack(workshop.load({.usesDebuginfod = true})).endsWith("main;outer;inlined;spin");
        };
        QTRY_VERIFY_WITH_TIMEOUT(isServed(), waitTimeout);

        const Recording recording = workshop.load({.usesDebuginfod = true});
        QVERIFY(!annotationOf(recording, "spin").assembly.rows.empty());
        Path source;
        Progress progress;
        recording.code()->read(recording.functions()[functionNamed(recording, "spin")].module, progress,
                               [&](ModuleCode& code) {
                                   source = code.downloadSource(EMBER_SOURCE_DIR "/tests/programs/stacks.c", progress);
                               });
        workshop.run("cmp $programs/stacks.c '" + toQString(source) + "'");
    }

    void aDownloadShowsAndCanBeCancelled() {
        const Workshop workshop("build -Dspin=unserved; record; rm prog");
        const Listener silent;
        useServerAt(silent.port);
        Progress progress;
        const std::jthread user([&](const std::stop_token& stop) {
            while (!progress.download() && !stop.stop_requested())
                std::this_thread::yield();
            progress.cancel();
        });
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, openRecording(workshop.path("perf.data"), {.symbols = {.usesDebuginfod = true}}, progress));
    }
};

EMBER_TEST(RealBinariesTest)

}  // namespace ember

#include "real_binaries_test.moc"
