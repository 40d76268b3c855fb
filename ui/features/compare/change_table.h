#pragma once

#include "ui/features/compare/change_model.h"
#include "ui/kit/table/cost_view.h"
#include "ui/session/background_update.h"
#include "ui/session/search.h"
#include "ui/session/table_source.h"

namespace ember {

// The table that Functions shows while the profile is compared.
class ChangeTable final : public CostView {
    Q_OBJECT

public:
    ChangeTable(Session& session, Search& search);

    void setGrouping(Grouping grouping);
    ChangeQuery query() const;
    TableSource table() const;

private:
    ChangeTable(Session& session, Search& search, ChangeModel* model);
    void fill();
    void showSelection();

    Session* m_session;
    Search* m_search;
    ChangeModel* m_changes;
    Grouping m_grouping = Grouping::Function;
    BackgroundUpdate m_update;
};

}  // namespace ember
