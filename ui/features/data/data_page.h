#pragma once

#include "core/features/data/data_groups.h"
#include "ui/session/background_update.h"
#include "ui/session/view_page.h"

class QMenu;
class QTabBar;

namespace ember {

class ProfileTable;

// The accesses by variable, mapping, cache line or level of memory, and below them the selected row's source lines.
class DataPage final : public ViewPage {
    Q_OBJECT

public:
    explicit DataPage(Session& session);

    QString title() const override { return tr("Data"); }
    bool appliesTo(const Profile& profile) const override;
    bool needsSamples() const override { return false; }
    bool wantsWholeWidth() const override { return true; }
    QStringList command() const override;
    Filter filterForCommand(const Profile& profile) const override;
    TableSource table() const override;
    QWidget* controls() override;

private:
    DataGrouping grouping() const;
    void fill();
    void showGroups(const std::shared_ptr<const Profile>& profile, const DataGroups& groups, ColumnTable table);
    void fillSites();
    void fillMenu(QMenu& menu, int row);
    void openCostliestSite();
    void openSite(int row);

    Session* m_session;
    QTabBar* m_switch;
    QLabel* m_notes;
    ProfileTable* m_table;
    QLabel* m_subject;
    QLabel* m_verdict;
    QWidget* m_head;  // of the sites, with those two
    ProfileTable* m_sites;
    const DataGroups* m_groups = nullptr;  // of the table's profile
    std::string m_selected;                // the row's identity, which outlasts a change of filter
    bool m_opensSite = false;              // once the sites arrive
    BackgroundUpdate m_update;
    LatestJob m_sitesJob;
};

}  // namespace ember
