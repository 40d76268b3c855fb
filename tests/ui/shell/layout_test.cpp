#include "core/features/compare/compared_profile.h"
#include "core/query/views.h"
#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/window_driver.h"
#include "tests/support/workshop.h"
#include "translations/install_translations.h"
#include "ui/kit/labels.h"
#include "ui/kit/table/table_view.h"
#include "ui/shell/pages/profile_page.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollArea>
#include <QSettings>
#include <QTabBar>

namespace ember {
namespace {

constexpr QSize defaultSize{1400, 860};
constexpr QSize smallestSize{1280, 720};
constexpr int nameLetters = 40;

bool fits(const QWidget& widget, const QString& text, int room) {
    return widget.fontMetrics().horizontalAdvance(text) <= room;
}

// An ElidedLabel is for the user's own texts, which can have any length.
QString clippedTextOfLabel(const QLabel& label) {
    const bool isWhole = label.wordWrap()
                             ? label.heightForWidth(label.width()) <= label.height()
                             : dynamic_cast<const ElidedLabel*>(&label) || label.sizeHint().width() <= label.width();
    return isWhole ? QString() : label.text();
}

QString clippedHeadingOf(const QHeaderView& header) {
    constexpr int padding = 10;
    for (int column = 0; header.orientation() == Qt::Horizontal && column < header.count(); ++column) {
        const QString title = header.model()->headerData(column, Qt::Horizontal).toString();
        if (!header.isSectionHidden(column) && !fits(header, title, header.sectionSize(column) - padding))
            return title;
    }
    return {};
}

QString clippedTextOf(const QWidget& widget) {
    constexpr int frame = 18;
    constexpr int arrow = 16;
    if (const auto* label = qobject_cast<const QLabel*>(&widget))
        return clippedTextOfLabel(*label);
    if (const auto* header = qobject_cast<const QHeaderView*>(&widget))
        return clippedHeadingOf(*header);
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget))
        return button->sizeHint().width() <= button->width() ? QString() : button->text();
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget))
        return tabs->sizeHint().width() <= tabs->width() ? QString() : tabs->tabText(0) + "…";
    if (const auto* box = qobject_cast<const QComboBox*>(&widget))
        return fits(widget, box->currentText(), box->width() - frame - arrow) ? QString() : box->currentText();
    if (const auto* spin = qobject_cast<const QAbstractSpinBox*>(&widget))
        return fits(widget, spin->text(), spin->width() - frame - arrow) ? QString() : spin->text();
    const auto* line = qobject_cast<const QLineEdit*>(&widget);
    return !line || fits(widget, line->placeholderText(), line->width() - frame) ? QString() : line->placeholderText();
}

// What scrolls may reach past its parent.
bool sticksOut(const QWidget& widget) {
    const QWidget* parent = widget.parentWidget();
    const auto* scroller = qobject_cast<const QScrollArea*>(parent->parentWidget());
    if (scroller && scroller->widget() == &widget)
        return widget.width() > parent->width();
    return !widget.isWindow() && parent->layout() && !parent->rect().contains(widget.geometry());
}

QStringList faultsOfNames(const TableView& table, bool isAtDefaultSize) {
    constexpr int dotAndPadding = 32;
    QStringList faults;
    const int column = table.nameColumn();
    if (isAtDefaultSize && table.rowCount() > 0 &&
        !fits(table, QString(nameLetters, 'x'), table.columnWidth(column) - dotAndPadding))
        faults << "narrow names in " + table.objectName();
    QStringList labels;
    for (int row = 0; row < table.rowCount(); ++row)
        labels << table.model()->index(row, column).data(shortNamesRole).toStringList();
    if (QStringList{"functions", "changes", "hottest", "callers", "callees"}.contains(table.objectName()) &&
        labels.removeDuplicates() > 0)
        faults << "ambiguous names in " + table.objectName();
    return faults;
}

// Goes through a window in every state that its tabs and folds give it.
class Inspection {
public:
    explicit Inspection(bool isAtDefaultSize) : m_isAtDefaultSize(isAtDefaultSize) {}

    void look(QWidget& top) {
        WindowDriver::waitUntilIdle();
        top.grab();
        ++screens;
        for (const QWidget* widget : top.findChildren<QWidget*>()) {
            if (!widget->isVisible() || widget->window() != &top)
                continue;
            if (const QString text = clippedTextOf(*widget); !text.isEmpty())
                faults << "clipped: " + text;
            if (sticksOut(*widget))
                faults << "sticks out: " + widget->objectName() + ' ' + widget->metaObject()->className();
            if (const auto* table = qobject_cast<const TableView*>(widget))
                faults << faultsOfNames(*table, m_isAtDefaultSize);
        }
        if (top.minimumSizeHint().boundedTo(smallestSize) != top.minimumSizeHint())
            faults << "too large: " + top.windowTitle();
    }

    void lookAtEachPart(QWidget& top) {
        look(top);
        for (QAbstractButton* fold : top.findChildren<QAbstractButton*>()) {
            if (fold->isVisible() && fold->property("role") == "fold" && !fold->isChecked())
                fold->click();
        }
        for (QTabBar* tabs : top.findChildren<QTabBar*>()) {
            if (!tabs->isVisible() || !tabs->isEnabled() || tabs->objectName() == "views")
                continue;
            const int current = tabs->currentIndex();
            for (int index = 0; index < tabs->count(); ++index) {
                tabs->setCurrentIndex(tabs->isTabVisible(index) ? index : current);
                look(top);
            }
            tabs->setCurrentIndex(current);
        }
    }

    void lookAtEachView(WindowDriver& user) {
        for (const char* view : viewNames) {
            user.window.profilePage().showPage(view);
            lookAtEachPart(user.window);
        }
    }

    // The screen of the tests is too small for some, so they get the size that they would ask for.
    void lookAtDialog(QWidget& window, const std::function<void()>& open, QSize size = {}) {
        open();
        WindowDriver::waitUntilIdle();
        const QList<QDialog*> dialogs = window.findChildren<QDialog*>();
        const auto dialog = std::ranges::find_if(dialogs.crbegin(), dialogs.crend(), &QWidget::isVisible);
        if (dialog == dialogs.crend()) {
            faults << "a dialog did not open";
            return;
        }
        (*dialog)->resize(size.isValid() ? size : (*dialog)->size());
        lookAtEachPart(**dialog);
        (*dialog)->close();
    }

    QStringList faults;
    int screens = 0;

private:
    bool m_isAtDefaultSize;
};

}  // namespace

class LayoutTest : public QObject {
    Q_OBJECT

    std::optional<Workshop> m_shop;

    static void lookAtDialogs(Inspection& inspection, WindowDriver& user) {
        const QSize catalogue = QSize(1200, 740).boundedTo(user.window.size() * 0.92);
        for (const char* command : {"record", "compareCommands", "health", "settings", "keys", "editOwnership"})
            inspection.lookAtDialog(user.window, [&] { user.find<QAction>(command).trigger(); });
        inspection.lookAtDialog(user.window, [&] { user.find<QAction>("events").trigger(); }, catalogue);
        user.find<QAction>("count").trigger();
        inspection.lookAtEachPart(user.window);
        auto& page = *user.find<QWidget>("countHeading").parentWidget();
        const auto press = [&](const char* button) { page.findChild<QAbstractButton*>(button)->click(); };
        inspection.lookAtDialog(page, [&] { press("chooseEvents"); }, catalogue);
        inspection.lookAtDialog(page, [&] { press("chooseBenchmark"); });
        QMetaObject::invokeMethod(user.find<QWidget>("countQuestion").parent(), "exampleRequested");
        inspection.lookAtEachPart(user.window);
    }

private slots:
    void initTestCase() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        m_shop.emplace(R"(g++ -O2 -g $programs/words.cc -o words; gcc -g $programs/locks.c -o locks -pthread
            strip locks -o stripped; $cli record --question waiting sh -c './words; ./locks; ./stripped')");
    }

    void cleanupTestCase() { installTranslations(Language::English); }

    void theInspectionSeesWhatIsClipped() {
        QWidget top;
        (new QLabel("Too long for its room", &top))->setFixedWidth(30);
        top.show();
        Inspection inspection(true);
        inspection.look(top);
        QCOMPARE(inspection.faults, QStringList{"clipped: Too long for its room"});
    }

    void nothingIsClippedOnAnyScreen_data() {
        QTest::addColumn<int>("language");
        QTest::addColumn<QSize>("size");
        for (const Language language : languages) {
            for (const QSize size : {defaultSize, smallestSize})
                QTest::addRow("%s at %d", qPrintable(codeOf(language)), size.width()) << int(raw(language)) << size;
        }
    }

    void nothingIsClippedOnAnyScreen() {
        QFETCH(const int, language);
        QFETCH(const QSize, size);
        QSettings().clear();
        installTranslations(Language(language));
        WindowDriver user;
        user.window.resize(size);
        Inspection inspection(size == defaultSize);
        inspection.look(user.window);

        user.window.open(toQString(m_shop->path("perf.data")));
        QTRY_VERIFY_WITH_TIMEOUT(user.window.session().profile(), waitTimeout);
        inspection.lookAtEachView(user);
        const Recording recording = user.window.session().profile()->recording();
        user.window.session().select(FunctionId(
            std::ranges::find(recording.functions(), "index_words", &Function::name) - recording.functions().begin()));
        user.window.profilePage().showPage("source");
        inspection.lookAtEachPart(user.window);

        user.window.session().compareWith(m_shop->path("perf.data"));
        QTRY_VERIFY_WITH_TIMEOUT(comparisonOf(*user.window.session().profile()), waitTimeout);
        for (const char* view : {"flame", "functions", "tree"}) {
            user.window.profilePage().showPage(view);
            inspection.look(user.window);
        }
        lookAtDialogs(inspection, user);

        inspection.faults.removeDuplicates();
        QVERIFY2(inspection.faults.isEmpty(), qPrintable(inspection.faults.join('\n')));
        QCOMPARE(user.window.size(), size);
        QVERIFY(inspection.screens > 50);
    }
};

EMBER_TEST(LayoutTest)

}  // namespace ember

#include "layout_test.moc"
