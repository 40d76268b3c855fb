#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

namespace ember {
namespace {

// The program runs in the folder `app`, and `record` writes beside that.
constexpr auto inNodeApp = R"(
mkdir app; cp "$programs/work.js" app; cd app
node="node --no-turbo-inlining work.js 0.5"
record() { "$cli" record -o ../perf.data "$@" >../out 2>../notes; }
)";

void verifyNodeStacks(const Workshop& shop) {
    const Recording recording = shop.load();
    const QString stack = hottestStack(recording);
    QVERIFY2(stack.endsWith(";main;unit;spin") && !stack.contains("[callers unknown]"), qPrintable(stack));
    QCOMPARE(std::ranges::count(recording.functions(), "spin", &Function::name), 1);
    const Function& spin = *std::ranges::find(recording.functions(), "spin", &Function::name);
    QVERIFY(spin.language == SourceLanguage::JavaScript && spin.file.ends_with("/work.js") && spin.line == 2);
}

}  // namespace

class NodeTest : public QObject {
    Q_OBJECT

private slots:
    void init() { SKIP_UNLESS_RECORDING_IS_ALLOWED(); }

    void aFunctionIsOneRowAndNoFileIsLeft_data() {
        QTest::addColumn<QString>("words");
        QTest::newRow("directly") << "$node";
        QTest::newRow("twice by a script") << R"(sh -c "$node; $node")";
        QTest::newRow("by perf") << "--recorder perf $node";
        QTest::newRow("into perf's own file") << "--recorder perf -g $node";
        QTest::newRow("repeatedly") << "--repeat 2 --warmup 0 $node";
    }

    void aFunctionIsOneRowAndNoFileIsLeft() {
        QFETCH(const QString, words);
        const Workshop shop(inNodeApp + ("record " + words));
        verifyNodeStacks(shop);
        QCOMPARE(shop.run(R"(grep '^[0-9]' out | while read pid _; do [ ! -e /tmp/perf-$pid.map ]; done; ls -A app)"),
                 "work.js\n");
    }

    void theUsersOptionsAreKeptAndTheAdditionsShown() {
        const Workshop shop(
            inNodeApp + QString("NODE_OPTIONS=--no-warnings record node work.js 0; grep -q NODE_OPTIONS= ../notes"));
        QVERIFY(shop.run("cat out").find(" --no-warnings --perf-basic-prof") != std::string::npos);
        shop.run(R"("$cli" record --recorder perf --env NODE_OPTIONS=--no-deprecation node app/work.js 0 >out)");
        QVERIFY(shop.run("cat out").find(" --no-deprecation --perf-basic-prof") != std::string::npos);
        QVERIFY(shop.run(R"("$cli" record --no-runtimes node app/work.js 0)").ends_with(" undefined\n"));
        QCOMPARE(shop.run(R"(build; "$cli" record ./prog 2>&1 | grep -c NODE_OPTIONS || true)"), "0\n");
    }

    void theUsersOwnLogIsKept() {
        const Workshop shop(inNodeApp + QString("record sh -c 'node --prof work.js 0.1'"));
        QCOMPARE(shop.run("ls app | grep -c '^isolate-.*log$'"), "1\n");
    }

    void aReadOnlyFolderPutsNoLogIntoTheOutput() {
        SKIP_UNLESS_ROOT_MAY_RECORD();
        const Workshop shop(inNodeApp + QString(R"(
            export -f record; export cli
            unshare -m bash -ec "mount --bind -o ro . .; cd $PWD; record $node")"));
        verifyNodeStacks(shop);
        QCOMPARE(shop.run("wc -l <out"), "1\n");
    }

    void namesOutliveAContainer() {
        SKIP_UNLESS_ROOT_MAY_RECORD();
        verifyNodeStacks(Workshop(inNodeApp + QString(R"(
            record unshare -mpf --mount-proc sh -c "mount --bind . /mnt; mount -t tmpfs none /tmp; cd /mnt; $node")")));
    }

    // Node 18, which Debian 12 has, gives no usable lines.
    void theHotLineAndMyCodeSurviveSaving() {
        const Workshop shop(inNodeApp + QString(R"(record $node; "$cli" export ../perf.data -o ../saved.ember)"));
        const bool hasLines = std::stoi(shop.run("node --version").substr(1)) >= 20;
        for (const QString file : {"perf.data", "saved.ember"}) {
            const std::string hottest = shop.run(R"("$cli" report --by line --limit 1 )" + file);
            QCOMPARE(hottest.find("work.js:4 ") != std::string::npos, hasLines);
            const std::string mine = shop.run(R"("$cli" export --my-code --format folded -o - )" + file);
            QVERIFY(mine.find("main;unit;spin ") != std::string::npos &&
                    mine.find("Module.load;") == std::string::npos);
        }
    }

    void theAdviceIsNodesAloneAndWorks() {
        const Workshop shop(inNodeApp + QString("record --no-runtimes $node"));
        const QString advice = QString::fromStdString(shop.run(R"("$cli" doctor perf.data | grep 'Start Node')"));
        QVERIFY2(!advice.contains("Java") && !advice.contains(".NET"), qPrintable(advice));
        shop.run(R"("$cli" record --no-runtimes node )" + advice.section(u'“', 1).section(u'”', 0, 0) +
                 " --no-turbo-inlining app/work.js 0.5 >out; read pid _ <out; rm /tmp/perf-$pid.map");
        QCOMPARE(shop.run("wc -l <out"), "1\n");
        verifyNodeStacks(shop);
    }
};

EMBER_TEST(NodeTest)

}  // namespace ember

#include "node_test.moc"
