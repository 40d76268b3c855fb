#pragma once

#include "ui/session/background_update.h"

#include <QWidget>

class QMenu;

namespace ember {

class LinkRow;
class ProfileTable;

// The Waits page's table of wait sites.
class SitesPanel final : public QWidget {
    Q_OBJECT

public:
    explicit SitesPanel(Session& session);

    const ProfileTable& table() const { return *m_table; }

private:
    void fill();
    void openSource(int row);
    void showFlameGraph();
    void fillMenu(QMenu& menu, int row);

    Session* m_session;
    ProfileTable* m_table;
    LinkRow* m_notes;
    LinkRow* m_footer;
    BackgroundUpdate m_update;
};

}  // namespace ember
