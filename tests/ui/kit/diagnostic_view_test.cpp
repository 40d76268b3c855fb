#include "tests/support/test.h"
#include "ui/kit/diagnostic_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QPointer>
#include <QPushButton>

namespace ember {

class DiagnosticViewTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAnActionThatItsOwnerOffersGetsAButton() {
        DiagnosticView view("view");
        int clicks = 0;
        view.offer(Diagnostic::Action::RunAsRoot, "As root", [&] { ++clicks; });
        view.setDiagnostics({{.cause = "no names", .action = Diagnostic::Action::FindSymbols},
                             {.cause = "no rights", .command = "sudo true", .action = Diagnostic::Action::RunAsRoot}});
        QCOMPARE(view.findChildren<QPushButton*>("action").size(), 1);
        QTest::mouseClick(view.findChild<QPushButton*>("action"), Qt::LeftButton);
        QCOMPARE(clicks, 1);

        QCOMPARE(view.findChildren<QPushButton*>("copy").size(), 1);
        QTest::mouseClick(view.findChild<QPushButton*>("copy"), Qt::LeftButton);
        QCOMPARE(QGuiApplication::clipboard()->text(), "sudo true");
    }

    void aCauseWithoutARemedyTakesTheWholeWidth() {
        DiagnosticView view("view");
        view.setFixedWidth(800);
        view.showError("The file cannot be opened.");
        QTRY_VERIFY(view.findChild<QLabel*>("problem")->width() > 700);
    }

    void theSameErrorShowsAgainWithoutBeingRebuilt() {
        DiagnosticView view("view");
        view.showError("first");
        const QPointer label = view.findChild<QLabel*>("problem");
        view.hide();
        view.showError("first");
        QVERIFY(label && label->isVisible());

        view.showError("second");
        QCOMPARE(view.findChild<QLabel*>("problem")->text(), "second");
        view.setDiagnostics({});
        QVERIFY(view.isHidden());
    }
};

EMBER_TEST(DiagnosticViewTest)

}  // namespace ember

#include "diagnostic_view_test.moc"
