#pragma once

#include "core/query/function_search.h"
#include "core/query/profile.h"
#include "ui/kit/table/table_view.h"

namespace ember {

class Session;

// How a table's rows are linked to the functions that they name.
struct FunctionLinks {
    bool hasMenu = false;    // a row's menu has the function's actions
    bool selects = false;    // selecting a row selects its function
    bool activates = false;  // opening a row opens its function
    bool follows = false;    // the selected function's row is selected
};

// A table that was made from a profile, whose functions get their colours, short names and tooltips. It keeps that
// profile, which may be older than the session's.
class ProfileTable : public TableView {
    Q_OBJECT

public:
    using TableView::TableView;

    // From then on, the table is cleared when another recording is opened.
    void attach(Session& session, FunctionLinks links = {});

    void setContent(std::shared_ptr<const Profile> profile, ColumnTable table);
    void clear();
    void dimAllBut(std::shared_ptr<const SearchResult> search);  // null dims nothing

    const std::shared_ptr<const Profile>& profile() const { return m_profile; }  // null while it is empty
    void selectFunction(std::optional<FunctionId> function);                     // deselects if no row has it

private:
    QVariant dataOf(const Profile& profile, FunctionId id, int role) const;

    std::shared_ptr<const Profile> m_profile;
    std::shared_ptr<const SearchResult> m_search;
    const Session* m_followed = nullptr;
};

}  // namespace ember
