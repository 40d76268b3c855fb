#include "ui/features/timeline/timeline_panel.h"

#include "ui/features/timeline/height_grip.h"
#include "ui/features/timeline/timeline_canvas.h"
#include "ui/features/timeline/timeline_widget.h"
#include "ui/kit/flat_combo_box.h"
#include "ui/kit/layouts.h"
#include "ui/kit/row_menu.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>

namespace ember {
namespace {

// The shortcut is only displayed here; the timeline handles it.
template <class Act>
void addEntry(QMenu& menu, const QString& title, const QKeySequence& key, bool isEnabled, const Act& act) {
    menu.addAction(key.isEmpty() ? title : title + '\t' + key.toString(QKeySequence::NativeText), act)
        ->setEnabled(isEnabled);
}

void addFiltering(QMenu& menu, Session& session, const QString& title, const Filter& filter,
                  const QKeySequence& key = {}) {
    addEntry(menu, title, key, filter != session.view().filter, [&session, filter] { session.setFilter(filter); });
}

struct Titles {
    QString alone;
    QString exclude;
    QString include;
};

Titles titlesFor(TrackKind kind) {
    if (kind == TrackKind::Process)
        return {Tr::tr("Show Only This Process"), Tr::tr("Exclude This Process"), Tr::tr("Include This Process")};
    if (kind == TrackKind::Processor)
        return {Tr::tr("Show Only This CPU"), Tr::tr("Exclude This CPU"), Tr::tr("Include This CPU")};
    return {Tr::tr("Show Only This Thread"), Tr::tr("Exclude This Thread"), Tr::tr("Include This Thread")};
}

void addTrackEntries(QMenu& menu, Session& session, const Track& track, bool hasKeys) {
    const Filter& filter = session.view().filter;
    const Recording& recording = session.profile()->recording();
    const Titles titles = titlesFor(track.kind);
    addFiltering(menu, session, titles.alone, showingAlone(filter, track), hasKeys ? Qt::Key_Return : QKeySequence());
    addFiltering(menu, session, isExcluded(filter, track, recording) ? titles.include : titles.exclude,
                 withExclusionToggled(filter, track, recording), hasKeys ? Qt::Key_Delete : QKeySequence());
    menu.addSeparator();
}

// The timeline's context menu: for one of its tracks, if any, and then for its range and zoom.
void fillTrackMenu(QMenu& menu, Session& session, TimelineCanvas& timeline, std::optional<std::size_t> track) {
    const Filter& filter = session.view().filter;
    if (track && timeline.track(*track).kind != TrackKind::All) {
        const Track& own = timeline.track(*track);
        addTrackEntries(menu, session, own, true);
        if (own.isNested) {
            const Pid pid = session.profile()->recording().threads()[own.thread].pid;
            addTrackEntries(menu, session, {.kind = TrackKind::Process, .id = pid, .thread = own.thread}, false);
        }
    }
    addFiltering(menu, session, Tr::tr("Show All Tracks"), showingAlone(filter, {}));
    menu.addSeparator();
    addFiltering(menu, session, Tr::tr("Select Visible Time Range"), filter.with(timeline.axis().range), Qt::Key_Space);
    addFiltering(menu, session, Tr::tr("Clear Time Range"), filter.without<TimeRange>(), Qt::Key_Escape);
    addEntry(menu, Tr::tr("Zoom to Selected Range"), Qt::Key_Z, timeline.selectedRange().has_value(),
             [&timeline] { timeline.zoomTo(timeline.selectedRange()); });
    addEntry(menu, Tr::tr("Zoom Out"), Qt::Key_0, timeline.isZoomed(), [&timeline] { timeline.zoomTo(std::nullopt); });
}

const Event& activityEventOf(const Profile& profile) {
    return profile.recording().events()[activityFilterFor(profile.recording(), profile.filter()).event];
}

constexpr auto timelineSetting = "timeline/shown";
constexpr auto heightSetting = "timeline/height";
constexpr double maxOfWindow = 0.2;
constexpr double maxChosenOfWindow = 0.55;
constexpr double viewsShareOfWindow = 0.65;

}  // namespace

TimelinePanel::TimelinePanel(Session& session, QWidget* views)
    : m_session(&session),
      m_views(views),
      m_timeline(new TimelineWidget),
      m_mode(flatComboBox("timelineMode", tr("Timeline mode"), {tr("Threads"), tr("CPUs"), tr("Heat map")})),
      m_search(new QLineEdit),
      m_toggle(new QAction(tr("Time&line"), this)),
      m_follower(session, *m_timeline) {
    setObjectName("timeline");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* layers = new QGridLayout(this);
    layers->setContentsMargins({});
    layers->addWidget(m_timeline, 0, 0);
    layers->addWidget(makeControls(), 0, 0, Qt::AlignLeft | Qt::AlignTop);
    addResizing(*layers);
    views->installEventFilter(this);

    m_toggle->setObjectName("showTimeline");
    m_toggle->setShortcut(Qt::CTRL | Qt::Key_T);
    m_toggle->setCheckable(true);
    m_toggle->setChecked(QSettings().value(timelineSetting, true).toBool());
    connect(m_toggle, &QAction::toggled, this, [this](bool isShown) {
        QSettings().setValue(timelineSetting, isShown);
        showProfile();
    });

    connect(&session, &Session::documentChanged, this, &TimelinePanel::startOver);
    connect(&session, &Session::profileChanged, this, &TimelinePanel::showProfile);
    connect(&session, &Session::viewChanged, this, [this] {
        const auto* range = m_session->view().filter.find<TimeRange>();
        m_timeline->setSelectedRange(range ? std::optional(*range) : std::nullopt);
        refresh();
    });
    connectTimeline();
    connectMoments();
    showProfile();
}

QWidget* TimelinePanel::makeControls() {
    m_search->setObjectName("trackSearch");
    m_search->setAccessibleName(tr("Find tracks by name or ID"));
    m_search->setToolTip(m_search->accessibleName());
    m_search->setPlaceholderText(tr("Find…"));
    connect(m_search, &QLineEdit::textChanged, m_timeline, &TimelineWidget::setSearch);
    connect(m_search, &QLineEdit::returnPressed, m_timeline, qOverload<>(&QWidget::setFocus));
    QAction* dismiss = m_search->QWidget::addAction({}, Qt::Key_Escape, m_search, &QLineEdit::clear);
    dismiss->setShortcutContext(Qt::WidgetShortcut);
    connect(m_mode, &QComboBox::currentIndexChanged, this, [this](int mode) {
        m_search->clear();
        m_search->setVisible(TimelineMode(mode) != TimelineMode::HeatMap);
        refresh();
    });

    auto* controls = new QWidget;
    controls->setFixedSize(m_timeline->cornerRect().size());
    controls->setLayout(makeRow({.margins = {7, 2, 6, 0}, .gap = 0}, {m_mode, {m_search, 1}, stretch()}));
    return controls;
}

void TimelinePanel::addResizing(QGridLayout& layers) {
    constexpr int step = 48;
    m_chosenHeight = QSettings().value(heightSetting).toInt();
    auto* grip = new HeightGrip;
    layers.addWidget(grip, 0, 0, Qt::AlignBottom);
    connect(grip, &HeightGrip::dragged, this, &TimelinePanel::chooseHeight);
    addAction(tr("Ta&ller Timeline"), Qt::CTRL | Qt::SHIFT | Qt::Key_Down, this,
              [this] { chooseHeight(height() + step); });
    addAction(tr("Sh&orter Timeline"), Qt::CTRL | Qt::SHIFT | Qt::Key_Up, this,
              [this] { chooseHeight(std::max(height() - step, 1)); });
}

void TimelinePanel::chooseHeight(int height) {
    m_chosenHeight = height;
    QSettings().setValue(heightSetting, height);
    updateGeometry();
}

void TimelinePanel::setInLineWithViews(bool isInLine) {
    m_isInLine = isInLine;
    fitToViews();
}

void TimelinePanel::fitToViews() {
    layout()->setContentsMargins(0, 0, m_isInLine ? std::max(width() - m_views->width(), 0) : 0, 0);
    updateGeometry();
}

void TimelinePanel::connectTimeline() {
    const auto& filter = m_session->view().filter;
    connect(m_timeline, &TimelineWidget::visibleAreaChanged, this, &TimelinePanel::refresh);
    connect(m_timeline, &TimelineWidget::rangeSelected, this,
            [this, &filter](TimeRange range, bool continuesDrag) { glideTo(filter.with(range), continuesDrag); });
    connect(m_timeline, &TimelineWidget::growthRequested, this, [this, &filter](TimeRange range, bool continuesDrag) {
        glideTo(showingGrowth(m_session->profile()->recording(), filter, range), continuesDrag);
    });
    connect(m_timeline, &TimelineWidget::rangeCleared, this,
            [this, &filter] { m_session->setFilter(filter.without<TimeRange>()); });
    connect(m_timeline, &TimelineWidget::soloToggled, this, [this, &filter](std::size_t track) {
        m_session->setFilter(withSoloToggled(filter, m_timeline->track(track)));
    });
    connect(m_timeline, &TimelineWidget::exclusionToggled, this, [this, &filter](std::size_t track) {
        m_session->setFilter(withExclusionToggled(filter, m_timeline->track(track), m_session->profile()->recording()));
    });
    connect(m_timeline, &TimelineWidget::menuRequested, this,
            [this](std::optional<std::size_t> track, QPoint position) {
                QMenu* menu = makePopup(this);
                fillTrackMenu(*menu, *m_session, *m_timeline, track);
                menu->popup(position);
            });
}

void TimelinePanel::connectMoments() {
    connect(m_session, &Session::viewChanged, this, [this] { m_follower.followView(); });
    connect(m_session, &Session::momentRequested, this, [this] {
        m_toggle->setChecked(true);
        m_mode->setCurrentIndex(raw(TimelineMode::Threads));
        if (!m_timeline->rowOf(m_session->view().moment->thread))
            m_search->clear();
        m_follower.reveal();
    });
    connect(m_timeline, &TimelineWidget::intervalPicked, this, [this](IntervalId interval, bool isByPointer) {
        const Moment moment{interval.thread, intervalOf(m_session->profile()->recording(), interval).start};
        isByPointer ? m_follower.pick(moment) : m_session->showMoment(moment);
    });
    connect(m_timeline, &TimelineWidget::markerCleared, m_session, &Session::clearMoment);
}

QSize TimelinePanel::sizeHint() const {
    const int all = window()->height();
    if (m_chosenHeight > 0)
        return {0, std::max(std::min(m_chosenHeight, int(maxChosenOfWindow * all)), m_timeline->heightWithin(0))};
    const int spare = (isVisible() ? height() : 0) + m_views->height() - int(viewsShareOfWindow * all) - 1;
    return {0, m_timeline->heightWithin(std::min(int(maxOfWindow * all), spare))};
}

bool TimelinePanel::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize)  // later, since the layout is not done yet
        QMetaObject::invokeMethod(this, &TimelinePanel::fitToViews, Qt::QueuedConnection);
    return false;
}

// Reloading keeps the zoom and the search.
void TimelinePanel::startOver() {
    const auto& before = m_timeline->scene().query.document;
    const auto& profile = m_session->profile();
    const bool isSameFile = before && profile && before->path() == profile->document()->path();
    m_timeline->setScene({});
    if (!isSameFile) {
        m_search->clear();
        m_timeline->zoomTo(std::nullopt);
    }
    m_job.cancel();
}

void TimelinePanel::showProfile() {
    const auto& profile = m_session->profile();
    m_toggle->setEnabled(profile && hasTimeline(profile->recording(), activityEventOf(*profile)));
    if (parentWidget())
        setVisible(m_toggle->isEnabled() && m_toggle->isChecked());
    offerOption(*m_mode, raw(TimelineMode::Cpus), !profile || !activityEventOf(*profile).samples.cpu.empty());
    refresh();
}

// A running job finishes before the next starts: cancelling would never update the picture during a gesture.
void TimelinePanel::refresh() {
    const auto& profile = m_session->profile();
    if (!profile || !hasTimeline(profile->recording(), activityEventOf(*profile)) || !m_toggle->isChecked() ||
        m_job.isRunning())
        return;
    const TimelineQuery query{profile->document(), profile->filter().without<TimeRange>(),
                              m_session->selectedFunction(), TimelineMode(m_mode->currentIndex()),
                              m_timeline->visibleArea()};
    if (query.mode == TimelineMode::Cpus && activityEventOf(*profile).samples.cpu.empty())
        return;  // showProfile is about to change it
    if (query == m_timeline->scene().query)
        return;
    m_job.start([profile, query,
                 before = m_timeline->sharedScene()](Progress&) { return makeTimelineScene(profile, query, *before); },
                [this](TimelineScene scene) {
                    m_timeline->setScene(std::move(scene));
                    updateGeometry();
                    m_follower.catchUp();
                },
                [this](const QString& message) { emit m_session->failed(message); });
}

void TimelinePanel::glideTo(Filter filter, bool continuesDrag) {
    ViewState view = m_session->view();
    view.filter = std::move(filter);
    m_session->glide(std::move(view), continuesDrag);
}

}  // namespace ember
