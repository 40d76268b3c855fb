#pragma once

#include "ui/session/background_update.h"
#include "ui/session/view_page.h"

class QMenu;

namespace ember {

class ProfileTable;

// The table of a recording's branch records.
class BranchesPage final : public ViewPage {
    Q_OBJECT

public:
    explicit BranchesPage(Session& session);

    QString title() const override { return tr("Branches"); }
    bool appliesTo(const Profile& profile) const override { return !profile.event().samples.branches.empty(); }
    QStringList command() const override;
    TableSource table() const override;

private:
    void fill();
    void fillMenu(QMenu& menu, int row);

    Session* m_session;
    ProfileTable* m_table;
    BackgroundUpdate m_update;
};

}  // namespace ember
