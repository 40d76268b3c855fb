#include "ui/shell/event_switch.h"

#include "core/table/event_names.h"
#include "ui/features/events/passage_view.h"

namespace ember {

EventSwitch::EventSwitch(Session& session) {
    setAccessibleName(tr("Event"));
    setSizeAdjustPolicy(AdjustToContents);
    setMaximumWidth(45 * fontMetrics().horizontalAdvance('x'));
    setFocusPolicy(Qt::TabFocus);

    connect(&session, &Session::documentChanged, this, [this, &session] {
        clear();
        if (session.profile())
            listEvents(session.profile()->recording());
    });
    connect(&session, &Session::viewChanged, this, [this, &session] {
        setCurrentIndex(int(session.view().filter.event));
        setToolTip(currentData(Qt::ToolTipRole).toString());
    });
    connect(this, &QComboBox::activated, &session, [&session](int index) { session.showEvent(EventId(index)); });
}

void EventSwitch::listEvents(const Recording& recording) {
    for (const EventId event : recording.events().ids()) {
        addItem(eventTitle(recording, event));
        setItemData(count() - 1, eventTooltip(recording.events()[event].name), Qt::ToolTipRole);
    }
}

}  // namespace ember
