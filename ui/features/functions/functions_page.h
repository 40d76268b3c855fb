#pragma once

#include "ui/features/functions/report_model.h"
#include "ui/session/background_update.h"
#include "ui/session/search.h"
#include "ui/session/view_page.h"

class QMenu;
class QTabBar;

namespace ember {

class ChangeTable;
class CostView;
class EmptyView;

// The table of a session's costs: by function, narrowed by the search, or in coarser groups.
// Its `actions()` join its context menu.
class FunctionsPage final : public ViewPage {
    Q_OBJECT

public:
    FunctionsPage(Session& session, Search& search);
    ~FunctionsPage() override;

    QString title() const override { return tr("Functions"); }
    QStringList command() const override;
    TableSource table() const override;
    QWidget* controls() override;

    void setGrouping(Grouping grouping);  // unless it cannot apply
    ReportQuery query() const;

private:
    void setUpColumns();
    void offerGroupings();
    void fill();
    void showReport(std::shared_ptr<const Profile> profile, std::optional<Report> report);
    void showTable();
    void showSelection();
    void fillMenu(QMenu& menu, int row);

    Session* m_session;
    Search* m_search;
    ReportModel* m_model;
    CostView* m_table;
    ChangeTable* m_changes;
    EmptyView* m_noMatch;
    QTabBar* m_grouping;
    BackgroundUpdate m_update;
};

}  // namespace ember
