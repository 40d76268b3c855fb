#include "ui/session/profile_table.h"

#include "core/features/flame/colors.h"
#include "core/table/short_names.h"
#include "ui/kit/theme.h"
#include "ui/session/function_menu.h"
#include "ui/session/function_tooltip.h"

namespace ember {

void ProfileTable::attach(Session& session, FunctionLinks links) {
    connect(&session, &Session::documentChanged, this, &ProfileTable::clear);
    if (links.hasMenu) {
        connect(this, &TableView::menuOpening, &session, [this, &session](QMenu& menu, int row) {
            if (const std::optional<FunctionId> function = functionAt(row))
                addFunctionActions(menu, session, *function);
        });
    }
    if (links.selects)
        connect(this, &TableView::functionSelected, &session, [&session](FunctionId id) { session.select(id); });
    if (links.activates) {
        connect(this, &TableView::rowOpened, &session, [this, &session](int row) {
            if (const std::optional<FunctionId> function = functionAt(row))
                session.activate(*function);
        });
    }
    if (links.follows) {
        m_followed = &session;
        connect(&session, &Session::viewChanged, this, [this] { selectFunction(m_followed->selectedFunction()); });
    }
}

void ProfileTable::setContent(std::shared_ptr<const Profile> profile, ColumnTable table) {
    m_profile = std::move(profile);
    showTable(std::move(table),
              [this, shown = m_profile](FunctionId id, int role) { return dataOf(*shown, id, role); });
    if (m_followed)
        selectFunction(m_followed->selectedFunction());
}

void ProfileTable::clear() {
    m_profile.reset();
    clearTable();
}

void ProfileTable::dimAllBut(std::shared_ptr<const SearchResult> search) {
    m_search = std::move(search);
    viewport()->update();
}

void ProfileTable::selectFunction(std::optional<FunctionId> function) {
    if (rowCount() == 0 || !functionAt(0))
        return;  // its rows are modules, threads or the like
    for (int row = 0; function && row < rowCount(); ++row) {
        if (functionAt(row) != function)
            continue;
        if (!selectionModel()->isSelected(model()->index(row, nameColumn())))
            selectRow(row);
        return;
    }
    clearSelection();
}

QVariant ProfileTable::dataOf(const Profile& profile, FunctionId id, int role) const {
    const Function& function = profile.recording().functions()[id];
    const bool isDimmed = m_search && !m_search->isMatch[id];
    switch (role) {
    case Qt::ToolTipRole:
        return functionTooltip(profile, id);
    case shortNamesRole:
        return shortNames(function);
    case fullNameRole:
        return QString::fromStdString(function.fullName());
    case isDimmedRole:
        return isDimmed;
    case dotColorRole: {
        const Rgb fill = fillByKind(profile.recording(), id, theme().appearance);
        return toColor(isDimmed ? dimmed(fill, theme().appearance) : fill);
    }
    default:
        return {};
    }
}

}  // namespace ember
