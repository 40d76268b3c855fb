#include "core/formats/ember/ember_file.h"
#include "tests/support/heap_story.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/test.h"
#include "tests/support/window_driver.h"
#include "ui/features/flame/flame_page.h"
#include "ui/features/timeline/timeline_widget.h"

#include "ui/kit/chip.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSettings>
#include <QToolTip>

namespace ember {
namespace {

constexpr Nanoseconds millisecond = 1'000'000;
constexpr auto early = "[a+0x10]";
constexpr auto late = "[a+0x20]";

// Four seconds. Thread 100 is in `early` for two and then in `late`, on CPU 0. On CPU 1, thread 101 of the same process
// works during the last, and each of `others` more processes has one sample at the end.
QByteArray recordingWith(int others) {
    PerfDataBuilder builder;
    builder.event({.fields = TestEvent::usualFields | bitsOf(SampleField::CpuNumber)}).map({"/a", 0x1000});
    builder.name(100, 100, "main").name(100, 101, "<b>helper");
    const Nanoseconds origin = 1000 * millisecond;
    for (Nanoseconds time = 0; time < 4000 * millisecond; time += 10 * millisecond) {
        builder.sample({.ip = time < 2000 * millisecond ? 0x1010U : 0x1020U, .time = origin + time});
        if (time >= 3000 * millisecond)
            builder.sample({.ip = 0x1030, .time = origin + time, .tid = 101, .cpu = 1, .period = 2});
    }
    for (int other = 0; other < others; ++other)
        builder.sample({.ip = 0x1010, .time = origin + (3995 * millisecond), .pid = 5000 + other, .cpu = 1});
    return QByteArray::fromStdString(builder.file());
}

class TimelineUser : public WindowDriver {
public:
    [[nodiscard]] bool open(int others = 0) {
        window.open(write("perf.data", recordingWith(others)));
        return waitForGraph() && waitForTimeline();
    }

    [[nodiscard]] bool open(const Recording& recording) {
        Progress progress;
        window.open(write("saved.ember", QByteArray::fromStdString(encodeEmber(recording, {}, progress))));
        return waitForGraph() && waitForTimeline();
    }

    // Waits until all that is on screen follows the view.
    [[nodiscard]] bool waitForTimeline() {
        return QTest::qWaitFor([this] {
            const TimelineQuery& query = timeline.scene().query;
            return timeline.scene().tracks && query.visibleArea == timeline.visibleArea() &&
                   session.profile()->filter() == filter() && query.filter == filter().without<TimeRange>() &&
                   query.highlighted == session.selectedFunction() &&
                   raw(query.mode) == find<QComboBox>("timelineMode").currentIndex() &&
                   graph().scene().profile == session.profile() && panel.height() == panel.sizeHint().height();
        });
    }

    const Filter& filter() const { return session.view().filter; }
    std::uint64_t sampleCount() { return waitForTimeline() ? session.profile()->sampleCount() : 0; }
    QPoint pointAt(Nanoseconds milliseconds, int row) const {
        return {int(timeline.xAt(milliseconds * millisecond)), timeline.rowRect(row).bottom() - 3};
    }
    QPoint pointOnMemory(Nanoseconds milliseconds) const {
        return {int(timeline.xAt(milliseconds * millisecond)), timeline.memoryRect().center().y()};
    }
    QColor colorAt(Nanoseconds milliseconds, int row) {
        return waitForTimeline() ? timeline.viewport()->grab().toImage().pixelColor(pointAt(milliseconds, row))
                                 : QColor();
    }
    void drag(QPoint from, QPoint to) const {
        QTest::mousePress(timeline.viewport(), Qt::LeftButton, {}, from);
        QTest::mouseMove(timeline.viewport(), (from + to) / 2);
        QTest::mouseMove(timeline.viewport(), to);
        QTest::mouseRelease(timeline.viewport(), Qt::LeftButton, {}, to);
    }
    void choose(const char* control, Qt::Key key) const { QTest::keyClick(&find<QComboBox>(control), key); }
    void chooseFromMenu(int row, const QString& title) const {
        chooseFromContextMenu(*timeline.viewport(), pointAt(100, row), title);
    }

    Session& session = window.session();
    QWidget& panel = find<QWidget>("timeline");
    TimelineWidget& timeline = find<TimelineWidget>();
};

void turnWheelWithControl(QWidget* widget, QPoint position) {
    QWheelEvent event(position, position, {}, {0, 240}, Qt::NoButton, Qt::ControlModifier, Qt::NoScrollPhase, false);
    QApplication::sendEvent(widget, &event);
}

}  // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void aDragIsOneStepThatRedoesNoWorkAndAClickOrEscapeClearsIt() {
        TimelineUser user;
        QVERIFY(user.open());
        const QColor undimmed = user.colorAt(500, 1);
        const auto scene = user.timeline.sharedScene();
        user.drag(user.pointAt(1995, 1), user.pointAt(995, 1));
        QCOMPARE(user.sampleCount(), 100U);
        QVERIFY(user.timeline.scene().marks == scene->marks && user.timeline.scene().tracks == scene->tracks);
        QCOMPARE(user.colorAt(1500, 1), undimmed);
        QVERIFY(user.colorAt(500, 1) != undimmed && user.colorAt(500, 1) != user.colorAt(500, 2));

        user.drag(user.pointAt(1995, 1), user.pointAt(2495, 1));  // by its edge
        QCOMPARE(user.sampleCount(), 150U);
        user.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(user.sampleCount(), 100U);
        user.press(Qt::Key_Escape);
        QCOMPARE(user.sampleCount(), 500U);
        user.press(Qt::Key_Left, Qt::AltModifier);
        QTest::mouseClick(user.timeline.viewport(), Qt::LeftButton, {}, user.pointAt(3000, 0));
        QCOMPARE(user.sampleCount(), 500U);
    }

    void aClickOnTheHeapShowsWhatWasAliveAndADragWhatGrew() {
        TimelineUser user;
        QVERIFY(user.open(heapStory()));
        const auto bytes = [&] { return user.waitForTimeline() ? user.session.profile()->costs().all() : 0; };
        const auto tracks = user.timeline.scene().tracks;
        QTest::mouseClick(user.timeline.viewport(), Qt::LeftButton, {}, user.pointOnMemory(35));
        QCOMPARE(bytes(), 1700U);
        QVERIFY(user.timeline.scene().tracks == tracks);
        QVERIFY(user.find<Chip>().accessibleName().contains("Alive at"));
        QVERIFY(user.runCopiedCommand({"--format", "folded", "-o", "-"}).out.contains("main;buffer 1000"));

        user.drag(user.pointOnMemory(55), user.pointOnMemory(75));
        QCOMPARE(bytes(), 764U);
        user.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(bytes(), 1700U);
        user.press(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(user.filter() == Filter());
    }

    void aResidentSetAloneTakesOneRowAndChangesNoEvent() {
        auto [measurements, names] =
            RecordingBuilder().sample("main").sample("main").sample("main").build().takeLayers();
        measurements.origin.residentSets = {{millisecond, 100, 4096}};
        TimelineUser user;
        QVERIFY(user.open({std::move(measurements), std::move(names)}));
        QVERIFY(!user.timeline.memoryRect().isEmpty());
        QVERIFY(user.timeline.memoryRect().height() <= user.timeline.rowRect(0).height());
        QTest::mouseClick(user.timeline.viewport(), Qt::LeftButton, {}, user.pointOnMemory(1));
        QVERIFY(user.filter() == Filter());
    }

    void zoomingFiltersNothingUntilSpace() {
        TimelineUser user;
        QVERIFY(user.open());
        const QPoint pointer = user.pointAt(1000, 1);
        turnWheelWithControl(user.timeline.viewport(), pointer);
        QVERIFY(user.timeline.isZoomed() && std::abs(user.pointAt(1000, 1).x() - pointer.x()) <= 1);
        user.timeline.setFocus();
        user.press(Qt::Key_Right);
        QVERIFY(user.pointAt(1000, 1).x() < pointer.x() - 50 && user.filter().steps.empty());
        const TimeRange onScreen = user.timeline.axis().range;
        user.press(Qt::Key_Space);
        user.press(Qt::Key_0);
        QVERIFY(!user.timeline.isZoomed() && user.timeline.selectedRange() == onScreen);
        user.press(Qt::Key_Z);
        QVERIFY(user.timeline.axis().range == onScreen);
    }

    void anExcludedTrackStaysDimmedAndCanBeBroughtBack() {
        TimelineUser user;
        QVERIFY(user.open());
        const QColor kept = user.colorAt(3500, 2);
        QTest::mouseClick(user.timeline.viewport(), Qt::LeftButton, {}, QPoint(40, user.pointAt(0, 1).y()));
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Delete);
        QCOMPARE(user.sampleCount(), 400U);
        QVERIFY(user.colorAt(3500, 2) != kept && user.colorAt(3500, 2) != user.colorAt(500, 2));
        user.press(Qt::Key_Return);
        QCOMPARE(user.sampleCount(), 100U);
        user.chooseFromMenu(1, "Include This Thread");
        QCOMPARE(user.sampleCount(), 500U);

        user.choose("timelineMode", Qt::Key_Down);
        QVERIFY(user.waitForTimeline());
        user.chooseFromMenu(2, "Exclude This CPU");
        QCOMPARE(user.sampleCount(), 400U);
    }

    void theSelectedFunctionIsHighlightedAndHoverShowsTheStack() {
        TimelineUser user;
        QVERIFY(user.open());
        const QColor unlit = user.colorAt(500, 1);
        user.click(late);
        QCOMPARE(user.colorAt(500, 1), unlit);
        QVERIFY(user.colorAt(2500, 1) != unlit);
        QTest::mouseMove(user.window.windowHandle(),
                         user.timeline.viewport()->mapTo(&user.window, user.pointAt(3505, 2)));
        QTRY_VERIFY(QToolTip::text().contains("[a+0x30]"));
        QVERIFY(QToolTip::text().contains("3.50") && QToolTip::text().contains("&lt;b&gt;helper (101)"));
    }

    void thousandsOfThreadsScrollAreFoundAndLeaveRoomForTheView() {
        TimelineUser user;
        user.window.resize(1400, 860);
        QVERIFY(user.open(3000));
        QTRY_VERIFY(user.find<FlamePage>().height() >= 0.65 * 860 && user.timeline.endRow() > 3);
        QVERIFY(user.panel.height() <= 0.2 * 860 && user.timeline.scene().curves.size() < 30);
        QCOMPARE(user.timeline.track(user.timeline.listedTracks()[2]).id, 100);
        user.drag(user.pointAt(2505, 0), user.pointAt(3505, 0));
        QCOMPARE(user.sampleCount(), 151U);
        user.session.addStep(TimeRange{3995 * millisecond, 3995 * millisecond});
        QCOMPARE(user.timeline.track(user.timeline.listedTracks()[1]).id, 5000);  // which is busiest in the range
        user.session.setFilter({});
        user.timeline.setFocus();
        user.press(Qt::Key_End);
        QCOMPARE(user.timeline.endRow(), 3004);

        user.find<QLineEdit>("trackSearch").setFocus();
        QTest::keyClicks(QApplication::focusWidget(), "HELP");
        user.press(Qt::Key_Return);
        user.press(Qt::Key_Return);
        QCOMPARE(user.sampleCount(), 100U);
    }

    void aDragInTheHeatMapRunsUpOneSecondAndIntoTheNext() {
        TimelineUser user;
        QVERIFY(user.open());
        user.choose("timelineMode", Qt::Key_End);
        QVERIFY(user.waitForTimeline());
        const QRect plot = user.timeline.plotRect();
        user.drag({user.pointAt(1500, 0).x(), plot.bottom()}, {user.pointAt(2500, 0).x(), plot.top()});
        QVERIFY(user.timeline.selectedRange() == (TimeRange{1000 * millisecond, (3000 * millisecond) - 1}));
        QCOMPARE(user.sampleCount(), 200U);
    }

    void itHidesOnRequestAndWhereThereAreNoTimes() {
        TimelineUser user;
        QVERIFY(user.open());
        user.press(Qt::Key_T, Qt::ControlModifier);
        QVERIFY(!user.panel.isVisible());
        user.press(Qt::Key_T, Qt::ControlModifier);
        QVERIFY(user.panel.isVisible());
        user.choose("order", Qt::Key_End);
        QVERIFY(user.openFolded("main;f 1\n"));
        QVERIFY(!user.panel.isVisible() && user.fillsWidth("f"));
    }

    void zoomingTheFlameChartNarrowsTheSharedRange() {
        TimelineUser user;
        QVERIFY(user.open());
        user.choose("order", Qt::Key_End);
        QTRY_VERIFY(user.graph().scene().chart);
        QVERIFY(user.rectOf(early).right() < user.rectOf(late).left() && user.rectOf("[a+0x30]").isEmpty());
        user.click(early);
        QCOMPARE(user.sampleCount(), 200U);
        QVERIFY(user.fillsWidth(early) && user.selection() == early);
        user.press(Qt::Key_Escape);
        QCOMPARE(user.sampleCount(), 500U);

        for (int turn = 0; turn < 3; ++turn)  // into the last second, where the other thread is the busier
            turnWheelWithControl(user.graph().viewport(), user.graph().viewport()->rect().bottomRight());
        QVERIFY(user.waitForTimeline() && user.timeline.selectedRange());
        QVERIFY(user.rectOf(late).width() > user.graph().viewport()->width() * 0.95);
        user.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(user.sampleCount(), 500U);
    }

    void theCommandLineDrawsTheChartOnScreen() {
        TimelineUser user;
        QVERIFY(user.open());
        user.choose("order", Qt::Key_End);
        user.choose("chartThread", Qt::Key_Down);
        QTRY_VERIFY(user.rectOf("[a+0x30]").left() > user.graph().viewport()->width() * 0.7);

        const auto run = [&](const QStringList& words) {
            const Outcome outcome = runProgram(EMBER_CLI, words, {}, user.pathOf("."));
            return QByteArray(outcome.out + outcome.errors.toUtf8());
        };
        const QByteArray chart = run(user.find<FlamePage>().command() << "-o" << "-");
        QVERIFY(chart.contains("helper (101)") && chart.contains(R"(<rect x="892.0")") && !chart.contains(early));
        QVERIFY(run({"export", "--format=svg", "--order=time", "--chart-tid=7"}).contains("Thread 7 has no samples"));
        QVERIFY(run({"export", "--format=svg", "--order=time", "--bottom-up"}).contains("always top-down"));
        QVERIFY(run({"export", "--format=folded", "--order=name"}).contains("only to SVG"));
        QVERIFY(run({"export", user.write("f", "a;b 1\n"), "--format=svg", "--order=time"}).contains("no timestamps"));
        const QByteArray inverted = run({"export", "f", "--format=svg", "--bottom-up"});
        QVERIFY(inverted.contains("<title>b") && inverted.indexOf("<title>b") < inverted.indexOf("<title>a"));
    }

    void itCanBeDraggedTallerAndTheChartIsInLineWithIt() {
        TimelineUser user;
        QVERIFY(user.open());
        const int fitted = user.panel.height();
        auto& grip = user.find<QWidget>("timelineGrip");
        QTest::mousePress(&grip, Qt::LeftButton, {}, {300, 2});
        QTest::mouseMove(&grip, {300, 102});
        QTest::mouseRelease(&grip, Qt::LeftButton, {}, {300, 102});
        QTRY_COMPARE(user.panel.height(), fitted + 100);
        QTest::mouseDClick(&grip, Qt::LeftButton);
        QTRY_COMPARE(user.panel.height(), fitted);

        user.find<QComboBox>("order").setCurrentIndex(raw(FlameOrder::ByTime));
        const auto edgesOf = [&](const QWidget* viewport, QRect plot) {
            return std::pair(viewport->mapTo(&user.window, plot.topLeft()).x(), plot.width());
        };
        QTRY_COMPARE(edgesOf(user.graph().viewport(), user.graph().viewport()->rect()),
                     edgesOf(user.timeline.viewport(), user.timeline.plotRect()));
    }
};

EMBER_TEST(TimelineTest)

}  // namespace ember

#include "timeline_test.moc"
