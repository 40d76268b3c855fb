#pragma once

#include "ui/session/background_update.h"
#include "ui/session/view_page.h"

class QBoxLayout;
class QFormLayout;
class QLabel;

namespace ember {

struct Diagnostic;
struct Health;
class ModuleChart;
class UsageChart;

// A recording at a glance: what stands out, two charts, where it was made, and how far it can be trusted.
class OverviewPage final : public ViewPage {
    Q_OBJECT

public:
    explicit OverviewPage(Session& session);

    QString title() const override { return tr("Overview"); }
    QStringList command() const override { return {"info"}; }
    TableSource table() const override;

private:
    struct Sums;

    void makeCharts();
    void showProfile(const std::shared_ptr<const Profile>& profile, const Sums& sums);
    void showFacts(const Recording& recording, const QStringList& events);
    void showHealth(const Health& health, std::span<const Diagnostic> warnings);

    Session* m_session;
    QBoxLayout* m_charts;
    QLabel* m_usageTitle;
    UsageChart* m_usage = nullptr;  // the charts are made when first shown, to keep start-up fast
    ModuleChart* m_modules = nullptr;
    QFormLayout* m_facts;
    QFormLayout* m_health;
    BackgroundUpdate m_update;
};

}  // namespace ember
