#pragma once

#include "ui/features/samples/sample_model.h"
#include "ui/session/background_update.h"
#include "ui/session/view_page.h"

class QLabel;
class QLineEdit;
class QMenu;
class QTabBar;

namespace ember {

class ProfileTable;
class EmptyView;
class SampleView;

// The samples one by one, with the selected one's fields and stack beside them.
class SamplesPage final : public ViewPage {
    Q_OBJECT

public:
    explicit SamplesPage(Session& session);

    QString title() const override { return tr("Samples"); }
    bool appliesTo(const Profile& profile) const override { return profile.recording().timeSpan().has_value(); }
    bool startFinding() override;
    bool findNext(int step) override;
    QStringList command() const override;
    Filter filterForCommand(const Profile& profile) const override;
    TableSource table() const override;
    QWidget* controls() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeDetails();
    void setUpControls();
    std::vector<EventId> eventsToList(const Profile& profile) const;
    void fill();
    void showContent(std::shared_ptr<const Profile> profile, SampleModel::Content content);
    void showStack(std::vector<SampleList::Frame> frames);
    void showSelected();
    void followMoment();
    void fillMenu(QMenu& menu, int row);

    Session* m_session;
    SampleModel* m_model;
    SampleView* m_table;
    ProfileTable* m_stack;
    QLabel* m_fields;
    EmptyView* m_noMatch;
    QTabBar* m_scope;
    QLineEdit* m_search;
    BackgroundUpdate m_update;
    std::optional<Moment> m_moment;  // the one that the selected row stands for
    bool m_isFollowing = false;      // a row is being selected to follow the moment, and must not set it
    bool m_hasSetMoment = false;     // this page set the moment, so the next change adds no Back step
};

}  // namespace ember
