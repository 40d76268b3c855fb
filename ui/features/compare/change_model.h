#pragma once

#include "core/features/compare/change_query.h"
#include "ui/kit/table/cost_model.h"

namespace ember {

// The groups of a compared profile, with their costs before and after.
class ChangeModel final : public CostModel {
    Q_OBJECT

public:
    // In the order of ChangeQuery::Key.
    enum Column : std::uint8_t {
        BeforeColumn,
        AfterColumn,
        ChangeColumn,
        TotalBeforeColumn,
        TotalAfterColumn,
        TotalChangeColumn,
        NameColumn,
        ColumnCount
    };

    static std::vector<ChangeRow> rowsFor(const Profile& profile, const ChangeQuery& query);  // not for the GUI thread

    explicit ChangeModel(QString nameTitle = {}) : m_nameTitle(std::move(nameTitle)) {}

    void setContent(std::shared_ptr<const Profile> profile, Grouping grouping, std::vector<ChangeRow> rows);
    std::optional<FunctionId> functionAt(int row) const override;

private:
    int rows() const override { return int(m_rows.size()); }
    int columns() const override { return ColumnCount; }
    Heading heading(int column) const override;
    QVariant cell(int row, int column, int role) const override;

    QString m_nameTitle;  // in place of the grouping's
    Grouping m_grouping = Grouping::Function;
    std::vector<ChangeRow> m_rows;
};

}  // namespace ember
