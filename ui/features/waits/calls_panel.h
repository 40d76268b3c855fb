#pragma once

#include "core/features/waits/pairing_notes.h"
#include "ui/session/background_update.h"

#include <QStackedWidget>

namespace ember {

class EmptyView;
class LinkRow;
class ProfileTable;

// The latencies of system calls or of block requests. If they were not recorded, it says how to record them.
class CallsPanel final : public QStackedWidget {
    Q_OBJECT

public:
    CallsPanel(Session& session, Paired what);

    const ProfileTable& table() const { return *m_table; }

private:
    void fill();

    Session* m_session;
    Paired m_what;
    EmptyView* m_howToRecord;
    LinkRow* m_note;
    ProfileTable* m_table;
    BackgroundUpdate m_update;
};

}  // namespace ember
