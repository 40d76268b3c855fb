#pragma once

#include "core/features/source/code_report.h"
#include "ui/session/background_update.h"
#include "ui/session/view_page.h"

class QMenu;

namespace ember {

class BranchModel;
class CostView;
class ElidedLabel;

// The table of a recording's branch records.
class BranchesPage final : public ViewPage {
    Q_OBJECT

public:
    explicit BranchesPage(Session& session);

    QString title() const override { return tr("Branches"); }
    bool appliesTo(const Profile& profile) const override { return !profile.event().samples.branches.empty(); }
    QStringList command() const override;
    TableSource table() const override;
    QWidget* legend() override;

private:
    BranchOrder order() const;
    void fill();
    void fillMenu(QMenu& menu, int row);

    Session* m_session;
    BranchModel* m_model;
    CostView* m_table;
    ElidedLabel* m_note;
    BackgroundUpdate m_update;
};

}  // namespace ember
