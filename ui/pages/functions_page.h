#pragma once

#include "ui/models/function_table_model.h"
#include "ui/pages/view_page.h"
#include "ui/state/search.h"

class QTreeView;

namespace ember {

class EmptyView;

// The table of a session's functions, narrowed by the search.
class FunctionsPage final : public ViewPage {
    Q_OBJECT

public:
    FunctionsPage(Session& session, Search& search);
    ~FunctionsPage() override;

    QString title() const override { return tr("Functions"); }

signals:
    void searchResetRequested();

private:
    void setUpColumns();
    void fill();
    void showSelection();

    Session* m_session;
    Search* m_search;
    FunctionTableModel* m_model;
    QTreeView* m_table;
    EmptyView* m_noMatch;
};

}  // namespace ember
