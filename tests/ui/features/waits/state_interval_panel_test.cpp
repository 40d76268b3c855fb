#include "core/features/timeline/state_band.h"
#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/window_driver.h"
#include "tests/support/workshop.h"
#include "ui/features/timeline/timeline_widget.h"
#include "ui/features/waits/state_interval_panel.h"
#include "ui/kit/theme.h"

#include "ui/kit/table/table_view.h"
#include <QSettings>

namespace ember {
namespace {

constexpr auto script = R"(
gcc -O0 -g -w -o relay "$programs/relay.c" -pthread
perf record -q -o perf.data -m 8M -N --no-bpf-event --switch-events --call-graph dwarf -e cpu-clock/freq=999/ \
    -e sched:sched_switch -e sched:sched_waking ./relay
)";

class RelayUser : public WindowDriver {
public:
    [[nodiscard]] bool open() {
        window.open(QString::fromStdString(workshop.path("perf.data")));
        return waitForGraph() && waitForTimeline();
    }

    [[nodiscard]] bool waitForTimeline() {
        return QTest::qWaitFor([this] {
            return timeline.scene().tracks && timeline.scene().query.visibleArea == timeline.visibleArea() &&
                   panel.height() == panel.sizeHint().height();
        });
    }

    const Recording& recording() const { return session.profile()->recording(); }
    ThreadId thread(const std::string& name) const {
        return ThreadId(std::ranges::find(recording().threads(), name, &Thread::name) - recording().threads().begin());
    }
    const StateInterval& longestWait(const std::string& name) const {
        return intervalOf(recording(), *intervalToPick(recording(), thread(name), {0, UINT64_MAX}));
    }
    std::optional<ThreadId> selectedThread() const {
        return session.view().moment ? std::optional(session.view().moment->thread) : std::nullopt;
    }
    QString currentFrame(const char* list) const {
        const QModelIndex index = find<TableView>(list).currentIndex();
        return index.data().toString() + ' ' + index.siblingAtColumn(1).data().toString();
    }

    Workshop workshop{script};
    Session& session = window.session();
    QWidget& panel = find<QWidget>("timeline");
    TimelineWidget& timeline = find<TimelineWidget>();
};

}  // namespace

class StateIntervalPanelTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        SKIP_UNLESS_ROOT_MAY_RECORD();
        QSettings().clear();
    }

    void aClickShowsAWaitAndOneKeyFollowsItsWakers() {
        RelayUser user;
        QVERIFY(user.open());
        const TimeRange wait = rangeOfInterval(user.recording(), user.longestWait("relay"));
        const QPoint point(int(user.timeline.xAt((wait.from + wait.to) / 2)),
                           user.timeline.bandRect(*user.timeline.rowOf(user.thread("relay"))).center().y());
        QCOMPARE(user.timeline.viewport()->grab().toImage().pixelColor(point),
                 toColor(fillOfState(ThreadState::Sleeping, theme().appearance)));

        QTest::mouseClick(user.timeline.viewport(), Qt::LeftButton, {}, point);
        QVERIFY(user.shows("Woken by second") && !user.timeline.isZoomed());
        QTRY_COMPARE_WITH_TIMEOUT(user.currentFrame("spellStack"), "await_baton relay.c:24", waitTimeout);
        QCOMPARE(user.currentFrame("wakerStack"), "second relay.c:19");

        user.press(Qt::Key_W);
        QCOMPARE(user.selectedThread(), user.thread("second"));
        user.press(Qt::Key_W);
        QCOMPARE(user.selectedThread(), user.thread("first"));
        QTRY_COMPARE(user.currentFrame("spellStack"), "first relay.c:11");
        user.session.goBack();
        QVERIFY(user.shows("Woken by first"));
        user.press(Qt::Key_Escape);
        QVERIFY(!user.selectedThread() && !user.find<StateIntervalPanel>().isVisible());
    }

    void aMomentFromElsewhereBringsItsIntervalIntoViewUntilBack() {
        RelayUser user;
        QVERIFY(user.open());
        user.find<QAction>("showTimeline").setChecked(false);
        const Moment woken{user.thread("second"), user.longestWait("second").end};
        user.session.showMoment(woken);
        QVERIFY(user.waitForTimeline() && user.panel.isVisible());
        const TimeRange marked = user.timeline.marker()->time;
        QCOMPARE(marked,
                 rangeOfInterval(user.recording(), intervalOf(user.recording(), *selectedInterval(user.session))));
        QVERIFY(user.timeline.xAt(marked.to + 1) - user.timeline.xAt(marked.from) >= 12);
        QCOMPARE(user.timeline.rowOf(woken.thread), user.timeline.currentRow());
        user.session.goBack();
        QVERIFY(!user.timeline.isZoomed() && !user.timeline.marker());
    }

    void aStateFrameLeadsToItsOwnCallingLine() {
        RelayUser user;
        QVERIFY(user.open());
        user.session.setFilter({*user.recording().offCpuEvent(), {JustMyCode()}});
        QTRY_VERIFY(user.graph().scene().profile->filter() == user.session.view().filter);
        const QRect nap = user.rectOf("nap");
        const QPoint above = nap.center() + (nap.center() - user.rectOf("main").center()).y() * QPoint(0, 1);
        QTest::mouseClick(user.graph().viewport(), Qt::LeftButton, {}, above);
        QTest::mouseDClick(user.graph().viewport(), Qt::LeftButton, {}, above);
        QTRY_VERIFY(user.session.view().line);
        QCOMPARE(user.session.view().line->number, 28U);
    }
};

EMBER_TEST(StateIntervalPanelTest)

}  // namespace ember

#include "state_interval_panel_test.moc"
