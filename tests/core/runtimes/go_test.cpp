#include "core/features/flame/colors.h"
#include "core/features/health/diagnosis.h"
#include "core/query/filter/ownership.h"
#include "core/symbols/sources/elf_source.h"
#include "tests/support/lines_program.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/recording_builder.h"
#include "tests/support/test.h"

#include <QRegularExpression>

namespace ember {
namespace {

// The share of the stacks that match `whole`, among those that match `part`.
double goShare(const Recording& recording, const QString& whole, const QString& part) {
    std::array<double, 2> weights{};
    for (const QString& line : foldedOf(recording).filter(QRegularExpression(part)))
        weights.at(line.contains(QRegularExpression(whole)) ? 1 : 0) += line.section(' ', -1).toDouble();
    return weights[1] / (weights[0] + weights[1]);
}

QString remediesOf(const Recording& recording) {
    QStringList remedies;
    for (const Diagnostic& diagnostic : diagnose(recording, assessHealth(recording, EventId{})))
        remedies << diagnostic.remedy;
    return remedies.join('\n');
}

ModuleFiles filesOfProgram(const Module& module) {
    Progress progress;
    return ModuleFiles::find(module, {}, {{}, {}, progress});
}

// Each with its function, file and line, caller first.
QStringList describeFrames(const CodeFrames& frames, std::size_t index) {
    QStringList texts;
    for (const CodeFrame& frame : frames.chains.at(index)) {
        texts << QString::fromStdString(frames.functions[frame.function].name + ' ' +
                                        frames.files[frame.line.file].path + ':' + std::to_string(frame.line.number));
    }
    return texts;
}

}  // namespace

class GoTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_cache;

    QString withGo(const QString& script) const { return "export GOCACHE=" + m_cache.path() + "; " + script; }

private slots:
    void init() { SKIP_UNLESS_INSTALLED("go"); }

    void aStrippedProgramHasNamesLinesAndWholeStacks_data() {
        QTest::addColumn<QString>("build");
        QTest::newRow("static") << "go build -ldflags='-s -w'";
        QTest::newRow("PIE") << "go build -buildmode=pie -ldflags='-s -w'";
        QTest::newRow("external linker") << "go build -buildmode=pie -ldflags='-s -w -linkmode=external'";
        QTest::newRow("pointers only in relocations")
            << "go build -buildmode=pie -ldflags='-s -w -linkmode=external -extld=clang -extldflags=-fuse-ld=lld'";
    }

    void aStrippedProgramHasNamesLinesAndWholeStacks() {
        SKIP_UNLESS_INSTALLED("clang", "ld.lld");
        QFETCH(const QString, build);
        const Workshop shop(withGo(build + " -o prog $programs/inlined.go; $cli record ./prog"));
        const Recording recording = shop.load();
        QCOMPARE(hottestStack(recording, "main.mix"),
                 "runtime.goexit;runtime.main;main.main;main.host;main.twice;main.mix");
        QVERIFY(goShare(recording, ";runtime.goexit;runtime.main;main.main;main.clock;time.Now;", "time.now;") > 0.95);

        const auto clock = std::ranges::find(recording.functions(), "main.clock", &Function::name);
        QCOMPARE(clock->language, SourceLanguage::Go);
        QVERIFY(clock->file.ends_with("/inlined.go"));
        QCOMPARE(clock->line, LinesProgram::lineOf("inlined.go", "defines clock"));
        const std::string hot = "inlined.go:" + std::to_string(LinesProgram::lineOf("inlined.go", "hot"));
        QVERIFY(QString::fromStdString(shop.run("$cli report --by line")).contains(QString::fromStdString(hot)));
        QVERIFY(instructionsOf(annotationOf(recording, "main.clock")).join(' ').contains("time.Now"));
    }

    void theTableSaysWhatDwarfSays_data() {
        QTest::addColumn<QString>("cpu");
        QTest::addColumn<QString>("machine");
        QTest::newRow("x86-64") << "amd64" << "x86_64";
        QTest::newRow("arm64") << "arm64" << "aarch64";
    }

    void theTableSaysWhatDwarfSays() {
        QFETCH(const QString, cpu);
        QFETCH(const QString, machine);
        const Workshop shop(withGo("GOARCH=" + cpu + " go build -o prog $programs/collector.go"));
        const Module module{ModuleKind::File, shop.path("prog")};
        ModuleFiles withTable = filesOfProgram(module);
        ModuleFiles withDwarf = filesOfProgram(module);
        withDwarf.goTable.reset();
        const GoTable& table = *withTable.goTable;

        std::vector<ModuleOffset> offsets;
        {
            const Architecture& architecture = *Architecture::of(machine.toStdString(), 0, false);
            ModuleRules rules(module, withTable, architecture);
            CallFrameInfo dwarfRules(withDwarf, architecture.programCounter, architecture.stackPointer);
            for (const Symbol& symbol : table.symbols()) {
                const GoFunction function = table.functionAt(ElfAddress{symbol.start}).value();
                const ElfAddress middle{(symbol.start + raw(table.endOfCode(function))) / 8 * 4};
                if (table.isAssembly(function) || table.definitionOf(function).file == "<autogenerated>")
                    continue;  // their symbols have a suffix
                offsets.push_back(withTable.offsetOf(middle).value());
                if (const FrameRule& rule = *rules.at(offsets.back()); rule.isPlain) {
                    QCOMPARE(rule.cfa.offset, dwarfRules.ruleAt(middle)->cfa.offset);
                    QCOMPARE(rule.returnAddress.offset, dwarfRules.ruleAt(middle)->returnAddress.offset);
                }
            }
        }
        Progress progress;
        const SearchPaths paths({}, {}, progress);
        const CodeFrames ours = openElfCode(module, std::move(withTable), paths)->framesAt(offsets, progress);
        const CodeFrames dwarfs = openElfCode(module, std::move(withDwarf), paths)->framesAt(offsets, progress);
        QVERIFY(offsets.size() > 500);
        for (std::size_t index = 0; index < offsets.size(); ++index)
            QCOMPARE(describeFrames(ours, index), describeFrames(dwarfs, index));
        QVERIFY(std::ranges::all_of(dwarfs.functions,
                                    [](const Function& function) { return function.language == SourceLanguage::Go; }));
    }

    void theAdviceForEachOfPerfsMethodsGivesWholeStacks() {
        const Workshop shop(withGo("go build -ldflags='-s -w' -o prog $programs/collector.go; record"));
        QVERIFY(remediesOf(shop.load()).contains("without “-g” or “--call-graph”"));
        shop.run("$cli record ./prog");
        QVERIFY(goShare(shop.load(), ";runtime.goexit;runtime.gcBgMarkWorker;runtime.systemstack;",
                        "gcBgMarkWorker.func") > 0.95);

        shop.run(withGo("go build -ldflags='-s -w' -o prog $programs/indirect.go; stacks=fp record"));
        QVERIFY(remediesOf(shop.load()).contains("without “-g” or “--call-graph”"));
        shop.run("$cli record ./prog");
        QCOMPARE(hottestStack(shop.load(), "main.leaf"), "runtime.goexit;runtime.main;main.main;main.caller;main.leaf");
    }

    // Its two callers take turns too quickly for a stack that is read later to be trusted.
    void cWithoutFramePointersGetsNoWrongCallerAndAdviceThatHelps() {
        const Workshop shop(
            withGo("CGO_CFLAGS='-O2 -g -DUSES_RBP' go build -o prog $programs/cgo.go; $cli record ./prog 300"));
        const Recording broken = shop.load();
        QVERIFY(goShare(broken, "heavyPath;.*;light;|lightPath;.*;heavy;", ";spin") < 0.01);
        QVERIFY(goShare(broken, "(;relay;callback;crosscall2|\\[caller unknown\\]);runtime.cgocallback;",
                        ";main.callback") > 0.95);

        const QString flags = QRegularExpression("CGO_CFLAGS='.*'").match(remediesOf(broken)).captured();
        shop.run(withGo(flags + " go build -o prog $programs/cgo.go; $cli record ./prog 300"));
        const Recording whole = shop.load();
        QVERIFY(goShare(whole, "main.main;main.heavyPath;.*;runtime.asmcgocall;.*;either;heavy;", ";heavy;spin") >
                0.95);
        QVERIFY(goShare(whole, "main.main;.*;runtime.asmcgocall;.*;relay;callback;crosscall2;", ";main.callback") >
                0.95);
    }

    void aLongCallOfCIsReadFromTheProcess() {
        const Workshop shop(withGo("CGO_CFLAGS='-O2 -g -DUSES_RBP' go build -o prog $programs/cgo.go"));
        for (int tries = 0; tries < 5; ++tries) {  // on a busy machine, the recorder may get to run too late
            shop.run("$cli record ./prog 1");
            if (goShare(shop.load(), "main.main;main.heavyPath;", ";heavy;spin") > 0.1)
                return;
        }
        QFAIL("No stack was joined.");
    }

    void aSignalHandlerHasTheInterruptedCodeAsItsCaller() {
        const Workshop shop(withGo("go build -ldflags='-s -w' -o prog $programs/signals.go; $cli record ./prog"));
        QVERIFY(goShare(shop.load(), ";runtime.goexit;runtime.main;main.main;main.fault;.*;runtime.sigtramp",
                        ";runtime.sigtramp") > 0.5);
    }

    // From Go 1.21 nothing leads back to the goroutine.
    void aGrowingStackHasItsCallersUpToAGap() {
        const Workshop shop(withGo("go build -ldflags='-s -w' -o prog $programs/growing.go; $cli record ./prog"));
        const bool keepsFramePointer = std::stoi(shop.run("go version | cut -d. -f2")) < 21;
        const QString callers = keepsFramePointer
                                    ? R"(;runtime.goexit;main.main.func1;.*;main.descend;\[caller unknown])"
                                    : R"(\[callers unknown])";
        QVERIFY(goShare(shop.load(), callers + ";runtime.morestack;", "runtime.copystack") > 0.8);
    }

    void aDependencyIsAPackageWithoutItsFolder() {
        const Workshop shop(withGo(R"(mkdir lib; echo 'module example.org/lib' >lib/go.mod
            sed 's/package main/package lib/; s/func main/func Run/' $programs/leaf.go >lib/lib.go
            printf 'module app\nrequire example.org/lib v1.0.0\nreplace example.org/lib => ./lib\n' >go.mod
            echo 'package main; import "example.org/lib"; func main() { lib.Run() }' >main.go
            go build -trimpath -o prog; $cli record ./prog)"));
        const Recording recording = shop.load();
        QCOMPARE(codeKindOf(recording, functionNamed(recording, "example.org/lib.leaf")), CodeKind::Package);
        QCOMPARE(codeKindOf(recording, functionNamed(recording, "runtime.main")), CodeKind::Runtime);
    }

    void theStandardLibraryIsNotOwnCodeWhereverItsFilesAre() {
        const Workshop shop(withGo("go build -trimpath -o prog $programs/leaf.go; $cli record ./prog"));
        const Recording recording = shop.load();
        for (const FunctionId id : recording.functions().ids()) {
            if (const Function& function = recording.functions()[id]; function.language == SourceLanguage::Go)
                QCOMPARE(isOwnCode(recording, id, {}), function.name.starts_with("main."));
        }
    }
};

EMBER_TEST(GoTest)

}  // namespace ember

#include "go_test.moc"
