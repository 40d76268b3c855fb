#pragma once

#include "core/features/memory/memory_usage.h"
#include "ui/session/background_update.h"
#include "ui/session/view_page.h"

class QBoxLayout;
class QTabBar;

namespace ember {

class MemoryChart;
class ProfileTable;
class SizeHistogram;
struct MemoryFigure;

// Where the memory goes: its figures, its largest owners over time, the sizes of its blocks, and all owners.
class MemoryPage final : public ViewPage {
    Q_OBJECT

public:
    explicit MemoryPage(Session& session);

    QString title() const override { return tr("Memory"); }
    bool appliesTo(const Profile& profile) const override { return hasMemory(profile.recording()); }
    bool needsSamples() const override { return false; }
    bool wantsHeadline() const override { return true; }
    bool wantsWholeWidth() const override { return true; }
    QStringList command() const override;
    TableSource table() const override;
    QWidget* controls() override;

private:
    struct Content;

    void fill();
    void showContent(const std::shared_ptr<const Profile>& profile, Content content);
    void showFigures(std::span<const MemoryFigure> figures, const QString& noteOnEstimates);
    void showKind(MemoryKind kind);
    void selectOwner(MemoryOwnerId owner);
    void openOwner(MemoryOwnerId owner);
    void toggleSize(std::uint64_t size);

    Session* m_session;
    QTabBar* m_kinds;
    QBoxLayout* m_figures;
    MemoryChart* m_chart;
    SizeHistogram* m_sizes;
    ProfileTable* m_table;
    const MemoryUsage* m_usage = nullptr;  // kept by the table's profile
    BackgroundUpdate m_update;
};

}  // namespace ember
