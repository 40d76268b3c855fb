#pragma once

#include "core/features/calltree/outline.h"
#include "ui/session/background_update.h"
#include "ui/session/frame_opener.h"
#include "ui/session/search.h"
#include "ui/session/view_page.h"

class QMenu;
class QTabBar;

namespace ember {

class OutlineView;

// A session's call tree as rows that open and close, top-down or bottom-up.
class CallTreePage final : public ViewPage {
    Q_OBJECT

public:
    CallTreePage(Session& session, Search& search);

    QString title() const override { return tr("Call tree"); }
    QStringList command() const override;
    TableSource table() const override;
    QWidget* controls() override;

private:
    // The node that the next update is to expand and select.
    enum class Goal : std::uint8_t { Stay, Selection, Match, HottestPath };
    struct Request;
    struct Result;

    Direction direction() const;
    Expansion& expansion() { return m_expansions.at(raw(direction())); }

    void connectView();
    void forgetDocument();
    void followSelection();
    void followSearch();
    void head(Goal goal);
    void fill();
    void showResult(std::shared_ptr<const Profile> profile, Result result);

    NamePath callsTo(int row) const;
    void open(int row);
    void toggle(int row);
    void fillMenu(QMenu& menu, int row);

    Session* m_session;
    Search* m_search;
    OutlineView* m_view;
    QTabBar* m_direction;
    Path m_file;
    std::array<Expansion, 2> m_expansions;  // for each direction
    FunctionPath m_cursor;                  // the selected row's; a function can have many rows
    Goal m_goal = Goal::Stay;
    FrameOpener m_opener{*m_session};
    BackgroundUpdate m_update;
};

}  // namespace ember
