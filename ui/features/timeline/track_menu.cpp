#include "ui/features/timeline/track_menu.h"

#include "ui/features/timeline/timeline_canvas.h"

#include <QMenu>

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
        return {Tr::tr("Only This Process"), Tr::tr("Leave Out This Process"), Tr::tr("Bring Back This Process")};
    if (kind == TrackKind::Processor)
        return {Tr::tr("Only This CPU"), Tr::tr("Leave Out This CPU"), Tr::tr("Bring Back This CPU")};
    return {Tr::tr("Only This Thread"), Tr::tr("Leave Out This Thread"), Tr::tr("Bring Back This Thread")};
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

}  // namespace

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
    addFiltering(menu, session, Tr::tr("Select the Time in Sight"), filter.with(timeline.axis().range), Qt::Key_Space);
    addFiltering(menu, session, Tr::tr("Clear the Range"), filter.without<TimeRange>(), Qt::Key_Escape);
    addEntry(menu, Tr::tr("Zoom to the Range"), Qt::Key_Z, timeline.selectedRange().has_value(),
             [&timeline] { timeline.zoomTo(timeline.selectedRange()); });
    addEntry(menu, Tr::tr("Zoom Out"), Qt::Key_0, timeline.isZoomed(), [&timeline] { timeline.zoomTo(std::nullopt); });
}

}  // namespace ember
