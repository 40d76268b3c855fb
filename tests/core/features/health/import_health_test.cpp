#include "core/features/health/health.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

namespace ember {

class ImportHealthTest : public QObject {
    Q_OBJECT

private slots:
    void foldedStacksShowWhatTheyLack() {
        QCOMPARE(problemCodes(loadBytes("main 3\nparse 4\n")), {"no-stacks"});
        QCOMPARE(problemCodes(loadBytes("app;[truncated];walk 3\napp;main 4\n")), {"broken-stacks"});
        for (const std::string frame : {"[unknown]", "[app+0x11a0]", "[libz.so.1]", "0x7f01 (a.c)"}) {
            const Recording recording = loadBytes("app;main;" + frame + ";read 3\napp;main 4\n");
            QCOMPARE(problemCodes(recording), {"no-symbols"});
            QCOMPARE(assessHealth(recording, {}).named, 4U);
        }
    }

    void startUpCodeAndMarksAreNoMissingNames() {
        const Recording recording =
            loadBytes("app;[unknown];[libc.so.6+0x27249];main;[sleeping] 3\n[main tid=4];run;[[vdso]] 4\n");
        QCOMPARE(problemCodes(recording), {});
        QCOMPARE(assessHealth(recording, {}).complete, std::nullopt);
    }

    void hiddenKernelSymbolsAreToldFromAProgramsOwn() {
        QCOMPARE(problemCodes(loadBytes("a 1 1.0: cycles:\n\tffffffff81001000 [unknown] ([kernel.kallsyms])\n"
                                        "\t              10 main (/a)\n")),
                 {"no-kernel-symbols"});
    }

    void callChainsThatAllEndAtTheirLeafAreBroken() {
        QCOMPARE(problemCodes(loadBytes("a 1 1.0: cycles:\n\t            1010 parse (/a)\n")), {"broken-stacks"});
    }

    void perfScriptsTextHasItsRecordingsProblems_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("code");
        QTest::newRow("stripped") << "build -s -O0; stacks=fp record" << "no-symbols";
        QTest::newRow("no frame pointers") << "build -fomit-frame-pointer; stacks=fp record" << "broken-stacks";
        QTest::newRow("sound") << "build -O0; stacks=fp record" << "";
    }
    void perfScriptsTextHasItsRecordingsProblems() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        const QFETCH(QString, script);
        const QFETCH(QString, code);
        const Workshop shop(script + "; perf script -i perf.data > script.txt");
        QCOMPARE(problemCodes(loadFile(shop.path("script.txt"))).value(0), code);
        QCOMPARE(problemCodes(shop.load()).value(0), code);
    }
};

EMBER_TEST(ImportHealthTest)

}  // namespace ember

#include "import_health_test.moc"
