#pragma once

#include "ui/session/background_update.h"
#include "ui/session/view_page.h"

class QBoxLayout;
class QFormLayout;
class QLabel;

namespace ember {

class FindingList;
class ModuleChart;
class UsageChart;

// A recording at a glance: what stands out, two charts, where it was made, and how far it can be trusted.
class OverviewPage final : public ViewPage {
    Q_OBJECT

public:
    // It takes the list.
    OverviewPage(Session& session, FindingList* findings);

    QString title() const override { return tr("Overview"); }
    QStringList command() const override { return {"info"}; }
    TableSource table() const override;

signals:
    void healthRequested();

private:
    struct Sums;

    void makeCharts();
    void showProfile(const std::shared_ptr<const Profile>& profile, const Sums& sums);
    void showFacts(const Recording& recording, const QStringList& events);
    void showHealth(const Profile& profile);

    QBoxLayout* m_charts;
    QLabel* m_usageTitle;
    UsageChart* m_usage = nullptr;  // the charts are made when first shown, which keeps them out of start-up
    ModuleChart* m_modules = nullptr;
    QFormLayout* m_facts;
    QFormLayout* m_health;
    BackgroundUpdate m_update;
};

}  // namespace ember
