#pragma once

#include "core/features/waits/lock_places.h"
#include "ui/session/background_update.h"

#include <QStackedWidget>

namespace ember {

class ColumnView;
class EmptyView;
class LinkRow;

// The locks that were waited for and, for the selected one, the stacks that waited and those that released it.
class LocksPanel final : public QStackedWidget {
    Q_OBJECT

public:
    explicit LocksPanel(Session& session);

private:
    QWidget* makeTables();
    void followPlaces(ColumnView* table, const std::vector<LockPlace>& places);
    void fill();
    void restoreSelection();
    void fillPlaces();
    void showPlaces(const std::shared_ptr<const Profile>& profile, LockPlaces places);
    void openSource(LockPlace place);

    Session* m_session;
    EmptyView* m_howToRecord;
    LinkRow* m_note;
    ColumnView* m_table;
    ColumnView* m_waiters;
    ColumnView* m_releasers;
    QWidget* m_tables;
    std::vector<Lock> m_locks;
    std::optional<std::pair<Pid, ProcessAddress>> m_selected;
    LockPlaces m_places;
    BackgroundUpdate m_update;
    BackgroundUpdate m_placesUpdate;
};

}  // namespace ember
