#include "core/features/health/diagnosis.h"
#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/window_driver.h"
#include "tests/support/workshop.h"
#include "ui/features/health/health_dialog.h"
#include "ui/session/user_settings.h"
#include "ui/shell/main_window.h"
#include "ui/shell/settings_dialog.h"

#include <QFileDialog>
#include <QListWidget>
#include <QToolButton>

namespace ember {

class HealthDialogTest : public QObject {
    Q_OBJECT

private slots:
    void aSoundRecordingDoesNotHideTheProblemsOfItsBaseline() {
        WindowDriver user;
        user.window.open(user.write("sound", "main;work 1000\n"));
        QVERIFY(user.waitForGraph());
        auto& badge = user.find<QToolButton>("healthBadge");
        QCOMPARE(badge.property("role"), "");

        Session& session = user.window.session();
        session.compareWith(toPath(user.write("nameless", "main;[unknown] 900\nmain;work 100\n")));
        QTRY_COMPARE_WITH_TIMEOUT(badge.property("role"), "alarm", waitTimeout);
        QVERIFY(badge.text().startsWith("Baseline: "));
        badge.click();
        const Recording baseline = session.profile()->document()->baseline()->recording;
        const QString cause = diagnose(baseline, assessHealth(baseline, {})).front().cause;
        QTRY_VERIFY(user.shows("Baseline: nameless") && user.shows(cause));
        QVERIFY(!user.window.findChild<QPushButton*>("locateFolder"));

        session.stopComparing();
        QTRY_COMPARE_WITH_TIMEOUT(badge.property("role"), "", waitTimeout);
        QVERIFY(!user.shows(cause));
    }

    void aMissingProgramIsLocatedFromItsRowAndTheFolderRemembered() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        QCoreApplication::setOrganizationName("emberscope");
        const Workshop workshop("build; record; mkdir moved; mv prog moved");
        MainWindow window;
        window.show();
        window.open(toQString(workshop.path("perf.data")));
        auto* badge = window.findChild<QToolButton*>("healthBadge");
        QTRY_COMPARE_WITH_TIMEOUT(badge->property("role"), "alarm", waitTimeout);

        QTest::mouseClick(badge, Qt::LeftButton);
        const auto* dialog = window.findChild<HealthDialog*>();
        QTest::mouseClick(dialog->findChild<QPushButton*>("locateFolder"), Qt::LeftButton);
        auto* chooser = dialog->findChild<QFileDialog*>();
        chooser->setDirectory(toQString(workshop.path("moved")));
        static_cast<QDialog*>(chooser)->accept();

        QTRY_COMPARE_WITH_TIMEOUT(badge->property("role"), "", waitTimeout);
        QVERIFY(hottestStack(window.session().profile()->recording()).endsWith("main;outer;inlined;spin"));
        QVERIFY(dialog->isVisible());
        QVERIFY(!dialog->findChild<QPushButton*>("locateFolder"));
        QCOMPARE(storedSymbolSearch().folders, std::vector{workshop.path("moved")});

        window.findChild<QAction*>("settings")->trigger();
        auto* settings = window.findChild<SettingsDialog*>();
        settings->findChild<QListWidget*>()->setCurrentRow(0);
        QTest::mouseClick(settings->findChild<QPushButton*>("remove"), Qt::LeftButton);
        QTest::keyClick(settings, Qt::Key_Return);
        QVERIFY(storedSymbolSearch().folders.empty());
        QTRY_COMPARE_WITH_TIMEOUT(badge->property("role"), "alarm", waitTimeout);
    }
};

EMBER_TEST(HealthDialogTest)

}  // namespace ember

#include "health_dialog_test.moc"
