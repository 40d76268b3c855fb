#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "ui/dialogs/record_dialog.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopeGuard>
#include <QSignalSpy>

namespace ember {
namespace {

constexpr int patience = 120'000;  // milliseconds; only a failure takes this long

struct ShownDialog {
    ShownDialog() { dialog.show(); }

    template <class Widget = QWidget>
    Widget* part(const char* name) const {
        return dialog.findChild<Widget*>(name);
    }
    void click(const char* name) const { QTest::mouseClick(part(name), Qt::LeftButton); }
    void type(const QString& command) const { QTest::keyClicks(part("command"), command); }
    QString output() const { return part<QPlainTextEdit>("output")->toPlainText(); }
    QString problem() const { return part("problem")->isVisible() ? part<QLabel>("problem")->text() : QString(); }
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
    void optionsAreFoldedAwayAndShapeThePerfCommand() {
        const ShownDialog shown;
        QVERIFY(!shown.part("stacks")->isVisible());
        shown.click("showOptions");
        QVERIFY(shown.part("stacks")->isVisible());
        shown.type(R"(./app "a b")");
        QTest::keyClicks(shown.part("folder"), "/my work");
        QTest::keyClick(shown.part("stacks"), Qt::Key_Down);

        const QString command = shown.copied("perfCommand");
        QVERIFY2(command.startsWith("cd '/my work' && perf record "), qPrintable(command));
        QVERIFY(command.contains(" --call-graph fp "));
        QVERIFY(command.endsWith(" -- ./app 'a b'"));
    }

    void missingPerfShowsItsFixAtOnce() {
        const auto restorePath = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", "/nowhere");
        const ShownDialog shown;
        QVERIFY(shown.problem().contains("not installed"));
        QCOMPARE(shown.copied("fix"), "sudo apt-get install linux-perf");
    }

    void errorKeepsWhatWasTyped() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        const ShownDialog shown;
        QCOMPARE(shown.problem(), "");
        shown.type("no-such-program --flag");
        shown.click("start");
        QVERIFY(shown.problem().contains("no-such-program"));
        QCOMPARE(shown.part<QLineEdit>("command")->text(), "no-such-program --flag");
    }

    void outputOfAFailedProgramStaysInSight() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        const ShownDialog shown;
        shown.type(R"(sh -c 'echo "<b>no input</b>" >&2; exit 3')");
        shown.click("start");
        QTRY_VERIFY_WITH_TIMEOUT(shown.problem().contains("status 3"), patience);
        QVERIFY(shown.output().contains("<b>no input</b>"));
        QCOMPARE(shown.recorded.size(), 0);

        shown.click("openAnyway");
        QCOMPARE(shown.recorded.size(), 1);
    }

    void stopDeliversTheRecordingAndCloses() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        ShownDialog shown;
        shown.dialog.setCommand("sh",
                                {"-c", "i=0; while [ $((i += 1)) -lt 300000 ]; do :; done; echo busy; sleep 1000"});
        shown.dialog.start();
        QTRY_VERIFY_WITH_TIMEOUT(shown.output().contains("busy"), patience);
        shown.click("stop");
        QVERIFY(shown.recorded.wait(patience));
        QVERIFY(QFileInfo(shown.recorded[0][0].toString()).size() > 0);
        QVERIFY(!shown.dialog.isVisible());
    }
};

EMBER_TEST(RecordDialogTest)

}  // namespace ember

#include "record_dialog_test.moc"
