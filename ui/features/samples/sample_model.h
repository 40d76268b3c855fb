#pragma once

#include "core/features/samples/sample_text.h"
#include "core/query/profile.h"
#include "ui/kit/table/table_model.h"

namespace ember {

// A row for each sample. Its view sizes the columns by position, for the widest possible row.
class SampleModel final : public TableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        TimeColumn,
        ThreadColumn,
        CpuColumn,
        EventColumn,
        WeightColumn,
        FieldsColumn,
        JoinedColumn,
        StackColumn,
        ColumnCount
    };

    struct Content {
        std::shared_ptr<const SampleList> list;       // it refers to the profile
        std::optional<std::vector<SampleRef>> found;  // during a search, the rows to show
    };

    void setSamples(std::shared_ptr<const Profile> profile, Content content);
    const std::shared_ptr<const Profile>& profile() const { return m_profile; }
    const std::shared_ptr<const SampleList>& list() const { return m_content.list; }
    std::span<const SampleRef> samples() const;
    bool isSearched() const { return m_content.found.has_value(); }
    bool isWorthShowing(int column) const;
    std::optional<FunctionId> functionAt(int row) const;

private:
    ColumnTable describe() const;

    std::shared_ptr<const Profile> m_profile;
    Content m_content;
    std::unique_ptr<SampleFields> m_fields;
};

}  // namespace ember
