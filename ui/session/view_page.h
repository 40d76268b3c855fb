#pragma once

#include "core/query/profile.h"
#include "core/query/views.h"
#include "ui/session/table_source.h"

#include <QStackedWidget>

namespace ember {

class Search;
class Session;
class SourceSettings;

// One tab of the window. It knows no other page and not the shell, and asks for them through the Session.
// It is a stack so that an EmptyView can stand in for its content.
class ViewPage : public QStackedWidget {
public:
    virtual QString title() const = 0;
    virtual bool appliesTo(const Profile&) const { return true; }  // or else its tab is hidden
    virtual bool needsSamples() const { return true; }             // of the current event, to show anything
    virtual bool wantsHeadline() const { return false; }           // shows the first finding beside the filter

    // A page with its own search overrides these, and returns true.
    virtual bool startFinding() { return false; }
    virtual bool findNext(int /*step*/) { return false; }

    // The command and options with which emberscope-cli gives this view, without the file and the filter.
    virtual QStringList command() const = 0;
    virtual Filter filterForCommand(const Profile& profile) const { return profile.filter(); }
    virtual TableSource table() const = 0;  // for a graph, the table behind it

    // Shown beside the tabs and the status line while the page is current. Asked for once; the caller owns them.
    virtual QWidget* controls() { return new QWidget; }
    virtual QWidget* legend() { return new QWidget; }
};

// All that the shell gives to a page.
struct PageContext {
    Session& session;
    Search& search;
    SourceSettings& sources;
    QList<QAction*> tableExports;  // for context menus
    QList<QAction*> graphExports;
};

// Each page's source defines this for its name in `viewNames`.
template <ViewId Name>
ViewPage* makePage(const PageContext& context);

}  // namespace ember
