#include "tests/support/perf_data_builder.h"
#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

#include <QRegularExpression>

namespace ember {
namespace {

// `serve [OPTION…]` starts a JVM that runs until the script ends, and `attach` records it.
constexpr auto javaPrelude = R"sh(
export XDG_CACHE_HOME=$PWD/cache
agent=$(realpath "$(dirname "$cli")/../libexec/emberscope/libemberscope-jvm.so")
serve() {
    rm -f warm
    $launcher java "$@" Spin 100 >served 2>&1 &
    jvm=$!
    trap 'kill $(jobs -p)' EXIT
    await 'test -e warm'
}
attach() { $cli record -p $jvm --duration 0.5 "$@" 2>&1; }
)sh";

}  // namespace

// Records the JDK that is installed.
class JavaTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        SKIP_UNLESS_INSTALLED("javac");
        m_shop.run("mkdir -p src/main/java; cp $programs/Spin.java src/main/java; javac -d . src/main/java/Spin.java");
    }

    void stacksAreWholeAndNamed_data() {
        QTest::addColumn<QString>("script");
        QTest::newRow("launched") << "$cli record java Spin 0.5";
        QTest::newRow("through a script") << "$cli record sh -c 'java Spin 0.5; true'";
        QTest::newRow("interpreted") << "$cli record java -Xint Spin 0.5";
        QTest::newRow("not inlined") << "$cli record java -XX:-Inline Spin 0.5";
        QTest::newRow("without signals") << "$cli record sh -c 'java -Xrs Spin 0.5; true'";
        QTest::newRow("by perf") << "$cli record --recorder perf sh -c 'java Spin 0.5; true'";
        QTest::newRow("unwound later") << "$cli record --call-graph dwarf java -Xint Spin 0.5";
        QTest::newRow("attached twice") << "serve; attach; attach; test ! -s served";
        QTest::newRow("killed") << "rm -f warm; $cli record sh -c 'java Spin 100 & until test -e warm; do sleep 0.1; "
                                   "done; sleep 1; kill -KILL $!'";
    }

    void stacksAreWholeAndNamed() {
        QFETCH(const QString, script);
        run(script);
        verifyStacks();
    }

    void framePointersAreKeptWhenTheyAreFollowed() {
        run("$cli record -g java Spin 0.5");
        QVERIFY(javaShare("JVM:call_stub;.*Spin.heavy;") > 0.5);
    }

    void theProgramsOutputAndFolderStayAsTheyAre() {
        QCOMPARE(run("touch warm perf.data perf.data.old; mkdir -p cache; before=$(ls -A); "
                     "$cli record sh -c 'java -version 2>&1 | head -1 | grep -c version; java Spin 0.2 & "
                     "echo $! >cache/pid; wait' 2>/dev/null; "
                     "test \"$before\" = \"$(ls -A)\"; ls -A /tmp | grep -E \"(pid|-)$(<cache/pid)\\b\" || true"),
                 "1\ndone\n");
    }

    void aMethodIsOneRowWithItsSource() {
        run("$cli record java Spin 0.5");
        const QString rows = run("$cli export -o spin.ember; $cli annotate 'long Spin.spin(long, int)' 2>/dev/null");
        QVERIFY2(rows.contains(QRegularExpression(R"(% +6 +for \(int i)")), qPrintable(rows));
        QStringList methods;
        for (const Recording recording = loadFile(m_shop.path("spin.ember"), {});
             const Function& function : recording.functions()) {
            if (function.name == "Spin.spin" && function.language == SourceLanguage::Java)
                methods << QString::fromStdString(function.signature + ' ' + function.file + ':' +
                                                  std::to_string(function.line));
        }
        methods.sort();
        QCOMPARE(methods, QStringList({"long Spin.spin(long, int) Spin.java:6", "void Spin.spin(int) Spin.java:9"}));
    }

    void theJdkIsNotMyCode() {
        run("$cli record java Spin 0.1");
        QVERIFY(run("$cli report --limit 0").contains(" java.lang."));
        const QString mine = run("$cli report --my-code --limit 0");
        QVERIFY2(mine.contains("Spin.main") && !mine.contains(QRegularExpression(R"( (java\.|sun\.|jdk\.|JVM:))")),
                 qPrintable(mine));
    }

    void aJarIsMyCodeUnlessItIsAnInstalledOne() {
        const auto isMyCode = [this](const QString& folder, const QString& options = {}) {
            run(QString("mkdir -p %1; jar cf %1/spin.jar Spin.class; $cli record java -cp %1/spin.jar Spin 0.1; "
                        "$cli report --limit 0 | grep Spin.main")
                    .arg(folder));
            return run("$cli report --my-code --limit 0 " + options).contains("Spin.main");
        };
        QVERIFY(isMyCode("target"));
        QVERIFY(!isMyCode(".m2/repository/spin"));
        QVERIFY(isMyCode(".m2/repository/spin", "--mine $(pwd -P)/.m2/repository/spin/spin.jar"));
    }

    void aLiveViewHasNames() { QVERIFY(run("serve; $cli top -p $jvm -d 0.5 --duration 2").contains("Spin.spin")); }

    void aContainerThatCannotSeeUsKeepsItsNames() {
        SKIP_UNLESS_ROOT_MAY_RECORD();
        run(R"($cli record unshare --mount --pid --fork --mount-proc sh -c \
               "exec 3<Spin.class; mount -t tmpfs none $(dirname "$agent"); mount -t tmpfs none /tmp; cd /tmp
                cat <&3 >Spin.class; exec java Spin 0.5")");
        verifyStacks();
    }

    void rootAttachesToAnotherUsersJvm() {
        SKIP_UNLESS_ROOT_MAY_RECORD();
        run("chmod 777 .; launcher='setpriv --reuid=65534 --regid=65534 --clear-groups' serve; attach");
        verifyStacks();
    }

    void attachingSaysWhatARestartAddsAndEndsWithTheRecording() {
        const QString said = run("serve; attach; ls -A /tmp | grep -c jit-$jvm- || true");
        QVERIFY2(said.contains("A restart with “-agentpath:") && said.endsWith("\n0\n"), qPrintable(said));
    }

    void aJvmThatForbidsAttachingIsLeftAloneAndTheAdviceWorks_data() {
        QTest::addColumn<QString>("options");
        QTest::newRow("with counters") << "-XX:+DisableAttachMechanism";
        QTest::newRow("without") << "-XX:+DisableAttachMechanism -XX:-UsePerfData";
    }

    void aJvmThatForbidsAttachingIsLeftAloneAndTheAdviceWorks() {
        QFETCH(const QString, options);
        const QString said = run("serve " + options + "; attach; test ! -s served");
        QVERIFY2(said.contains("It was started with -XX:+DisableAttachMechanism"), qPrintable(said));
        run("serve " + options + ' ' + adviceIn(said) + "; attach; mv /tmp/jit-$jvm.dump .");
        verifyStacks();
    }

    void aProgramThatOnlyLoadsTheJvmGetsNoSignal() {
        const QString said = run(R"sh(
            library=$(dirname "$(realpath "$(command -v javac)")")/../lib/server/libjvm.so
            LD_PRELOAD=$library env --default-signal=QUIT sh -c 'while :; do :; done' & jvm=$!
            trap 'kill $jvm' EXIT; await 'grep -qx sh /proc/$jvm/comm && grep -q libjvm /proc/$jvm/maps'
            attach; grep -c 'State:.R' /proc/$jvm/status)sh");
        QVERIFY2(said.contains("embedded in another program") && said.endsWith("\n1\n"), qPrintable(said));
    }

    void aJvmThatRefusesAgentsGivesItsMap() {
        const QString said = run("serve -XX:-EnableDynamicAgentLoading -XX:+PreserveFramePointer -XX:-Inline -Xbatch; "
                                 "attach; test ! -e /tmp/perf-$jvm.map");
        QVERIFY2(said.contains("only its compiled methods have names"), qPrintable(said));
        QVERIFY(javaShare(";JavaMain;") > 0.9);
        QVERIFY(javaShare(";Spin.heavy;Spin.spin") > 0.5);
    }

    void healthsAdviceWorks() {
        const QString advice = adviceIn(run("$cli record --no-runtimes java Spin 0.3; $cli doctor perf.data || true"));
        QVERIFY(!advice.isEmpty());
        run("$cli record --no-runtimes sh -c 'echo $$ >pid; exec java " + advice +
            " Spin 0.5'; mv /tmp/jit-$(<pid).dump .");
        verifyStacks();
    }

    // Anything else could keep a JVM with another C or C++ library from starting.
    void theAgentNeedsOnlyUnversionedCFunctions() {
        QCOMPARE(run("readelf -d $agent >needs; nm -Du $agent >>needs; grep -E 'NEEDED|@| _Z|_chk$|__cxa|__gxx' needs "
                     "|| true"),
                 "");
    }

private:
    QString run(const QString& script) const { return QString::fromStdString(m_shop.run(javaPrelude + script)); }

    static QString adviceIn(const QString& text) {
        return QRegularExpression("-agentpath:[^”]+").match(text).captured();
    }

    // Among the samples in `spin`.
    double javaShare(const QString& pattern) const {
        const QRegularExpression wanted(pattern);
        double all = 0;
        double matching = 0;
        for (const QString& line : run("$cli export --format folded -o -").split('\n').filter(";Spin.spin")) {
            all += line.section(' ', -1).toDouble();
            matching += line.contains(wanted) ? line.section(' ', -1).toDouble() : 0;
        }
        return all > 0 ? matching / all : 0;
    }

    void verifyStacks() const {
        const QString whole = "^[^;]+;[^;]*clone.*;JVM:call_stub;Spin.main;%1;Spin.spin[^;]*;Spin.spin";
        const double heavy = javaShare(whole.arg("Spin.heavy"));
        const double light = javaShare(whole.arg("Spin.light"));
        QVERIFY2(heavy + light > 0.85 && heavy > 1.5 * light && light > 0.1,
                 qPrintable(run("$cli export --format folded -o - | grep Spin")));
    }

    Workshop m_shop{"true"};
};

EMBER_TEST(JavaTest)

}  // namespace ember

#include "java_test.moc"
