#include "core/capture/plan/past_setups.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"
#include "ui/features/record/record_dialog.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QTabBar>
#include <QTreeView>

namespace ember {
namespace {

struct ShownDialog {
    ShownDialog() { dialog.show(); }

    template <class Widget = QWidget>
    Widget* part(const char* name) const {
        return dialog.findChild<Widget*>(name);
    }
    void click(const char* name) const { QTest::mouseClick(part(name), Qt::LeftButton); }
    void type(const QString& command) const { QTest::keyClicks(part("command"), command); }
    QString output() const { return part<QPlainTextEdit>("output")->toPlainText(); }
    QString problem() const {
        QStringList texts;
        for (const QLabel* label : dialog.findChildren<QLabel*>("problem"))
            texts << (label->isVisible() ? label->text() : QString());
        return texts.join(QString());
    }
    QString copied(const char* box) const {
        part(box)->findChild<QPushButton*>("copy")->click();
        return QGuiApplication::clipboard()->text();
    }

    RecordDialog dialog{nullptr};
    QSignalSpy recorded{&dialog, &RecordDialog::recorded};
};

}  // namespace

class RecordDialogTest : public QObject {
    Q_OBJECT
private slots:
    void runtimesAreSetUpByDefault() {
        const ShownDialog shown;
        QVERIFY(shown.part<QCheckBox>("runtimes")->isChecked());
        shown.type("node app.js");
        const auto saysWhatIsAdded = [](const QLabel* label) { return label->text().contains("NODE_OPTIONS="); };
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::any_of(shown.dialog.findChildren<QLabel*>(), saysWhatIsAdded),
                                 waitTimeout);
    }

    void optionsAreFoldedAwayAndShapeThePerfCommand() {
        const ShownDialog shown;
        QVERIFY(!shown.part("delay")->isVisible());
        shown.click("showOptions");
        QVERIFY(shown.part("delay")->isVisible());
        shown.type(R"(./app "a b")");
        QTest::keyClicks(shown.part("folder"), "/my work");
        shown.part<QComboBox>("stacks")->setCurrentIndex(raw(StackMethod::FramePointers));

        QTRY_VERIFY_WITH_TIMEOUT(shown.copied("perfCommand").contains(" --call-graph fp "), waitTimeout);
        const QString command = shown.copied("perfCommand");
        QVERIFY2(command.startsWith("cd '/my work' && perf record "), qPrintable(command));
        QVERIFY(command.endsWith(" -- ./app 'a b'"));
    }

    void aMissingPerfThatIsNeededShowsItsFixAtOnce() {
        const auto restorePath = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        const Workshop shop("ln -s /bin/sh sh");
        qputenv("PATH", shop.path().c_str());
        const ShownDialog shown;
        shown.part<QComboBox>("recorder")->setCurrentIndex(raw(RecorderChoice::Perf));
        QTRY_VERIFY(shown.problem().contains("not installed"));
        QCOMPARE(shown.copied("checks"), "sudo apt-get install linux-perf");
    }

    void errorKeepsWhatWasTyped() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        const ShownDialog shown;
        shown.type("no-such-program --flag");
        shown.click("start");
        QTRY_VERIFY_WITH_TIMEOUT(shown.problem().contains("no-such-program"), waitTimeout);
        QCOMPARE(shown.part<QLineEdit>("command")->text(), "no-such-program --flag");
    }

    void outputOfAFailedProgramStaysOnScreen() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        const ShownDialog shown;
        shown.type(R"(sh -c 'echo "<b>no input</b>" >&2; exit 3')");
        shown.click("start");
        QTRY_VERIFY_WITH_TIMEOUT(shown.problem().contains("status 3"), waitTimeout);
        QVERIFY(shown.output().contains("<b>no input</b>"));
        QCOMPARE(shown.recorded.size(), 0);

        shown.click("openAnyway");
        QCOMPARE(shown.recorded.size(), 1);
    }

    void everyFieldOfASetupSurvivesTheForm() {
        using std::chrono_literals::operator""ms;
        RecordForm form(nullptr);
        const RecordSettings launch{.target = {.command = {"a b", "c"},
                                               .folder = "/x",
                                               .environment = {"A=1 2"},
                                               .input = "in",
                                               .pinnedCpus = "1"},
                                    .sampling = {.events = {"page-faults", "cs"},
                                                 .period = 7,
                                                 .stacks = StackMethod::Dwarf,
                                                 .stackLimit = 4096,
                                                 .recordsBranches = true,
                                                 .recordsSwitches = false,
                                                 .bufferSize = "8M"},
                                    .timing = {.delay = 1500ms, .duration = 200ms},
                                    .control = {.startsPaused = true, .commandFifo = "c", .ackFifo = "a"},
                                    .sink = {.path = "o", .compressionLevel = 3},
                                    .isElevated = true,
                                    .perfArguments = {"-d"}};
        const RecordSettings system{
            .target = {.command = {"sleep", "1"}, .isSystemWide = true, .cpus = "0", .cgroup = "g"},
            .sampling = {.frequency = 5}};
        const RecordSettings attach{.target = {.host = {"board"}, .threads = {7, 8}},
                                    .sampling = {.question = Question::PageFaults}};
        for (const RecordSettings& settings : {launch, system, attach}) {
            form.setSettings(settings);
            QVERIFY(form.settings() == settings);
        }
    }

    void aSnapshotIsSavedWhileRecordingGoesOn() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        const Workshop shop("phases");
        ShownDialog shown;
        shown.type(toQString(shop.path("phases")) + " threads");
        shown.click("showOptions");
        shown.part("last")->setProperty("value", 2);
        shown.click("start");
        QTRY_VERIFY_WITH_TIMEOUT(shown.part("snapshot")->isEnabled() && !shown.output().isEmpty(), waitTimeout);
        QTest::qWait(300);
        shown.click("snapshot");
        static const QRegularExpression saved("saved as (.*\\.data)");
        QTRY_VERIFY_WITH_TIMEOUT(shown.problem().contains(saved), waitTimeout);
        QVERIFY(hasFrame(loadFile(toPath(saved.match(shown.problem()).captured(1))), "second_phase"));
        QVERIFY(shown.recorded.isEmpty());
        shown.click("stop");
        QVERIFY(shown.recorded.wait(waitTimeout));
    }

    void processIsFoundInTheListRecordedWithAPauseAndLeftRunning() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        const Workshop shop("phases");
        QProcess server;
        server.start(toQString(shop.path("phases")), {"threads", "needle"});
        const auto endServer = qScopeGuard([&] {
            server.kill();
            server.waitForFinished();
        });
        QVERIFY(server.waitForReadyRead(waitTimeout));
        ShownDialog shown;
        shown.part<QTabBar>("target")->setCurrentIndex(1);
        shown.click("start");
        QVERIFY(shown.problem().contains("Select a process"));

        QTest::keyClicks(shown.part("taskSearch"), "threads NEEDLE");
        auto* list = shown.part<QTreeView>("tasks");
        QTRY_COMPARE_WITH_TIMEOUT(list->model()->rowCount(), 1, waitTimeout);
        list->setCurrentIndex(list->model()->index(0, 0));
        shown.part<QCheckBox>("startsPaused")->setChecked(true);
        shown.click("start");
        auto* pause = shown.part<QPushButton>("pause");
        QTRY_VERIFY_WITH_TIMEOUT(pause->isEnabled() && pause->text() == "&Resume", waitTimeout);
        shown.click("pause");
        QTRY_VERIFY_WITH_TIMEOUT(shown.part<QLabel>("figures")->text().contains("MiB"), waitTimeout);
        shown.click("stop");
        QVERIFY(shown.recorded.wait(waitTimeout));
        QVERIFY(hasFrame(loadFile(toPath(shown.recorded[0][0].toString())), "second_phase"));
        QCOMPARE(server.state(), QProcess::Running);
        QCOMPARE(pastSetups().value(0).target.processes, {Pid(server.processId())});
    }

    void stopDeliversTheRecordingAndCloses_data() {
        QTest::addColumn<bool>("closesWindow");
        QTest::newRow("Stop twice") << false;
        QTest::newRow("closing") << true;
    }

    void stopDeliversTheRecordingAndCloses() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        QFETCH(const bool, closesWindow);
        ShownDialog shown;
        shown.type("sh -c 'i=0; while [ $((i += 1)) -lt 300000 ]; do :; done; echo busy; sleep 1000'");
        shown.dialog.start();
        QTRY_VERIFY_WITH_TIMEOUT(shown.output().contains("busy"), waitTimeout);
        for (int time = 0; time < 2; ++time)
            closesWindow ? void(shown.dialog.close()) : shown.click("stop");
        QVERIFY(shown.recorded.wait(waitTimeout));
        QVERIFY(QFileInfo(shown.recorded[0][0].toString()).size() > 0);
        QVERIFY(!shown.dialog.isVisible());
    }
};

EMBER_TEST(RecordDialogTest)

}  // namespace ember

#include "record_dialog_test.moc"
