#pragma once

#include "core/features/samples/sample_text.h"
#include "ui/kit/table/cost_model.h"

namespace ember {

// A row for each sample. Its texts are made only for the rows in sight.
class SampleModel final : public CostModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        TimeColumn,
        ThreadColumn,
        CpuColumn,
        EventColumn,
        WeightColumn,
        FieldsColumn,
        StackColumn,
        ColumnCount
    };

    struct Content {
        std::shared_ptr<const SampleList> list;       // it refers to the profile
        std::optional<std::vector<SampleRef>> found;  // during a search, the rows to show
    };

    void setContent(std::shared_ptr<const Profile> profile, Content content);
    const std::shared_ptr<const SampleList>& list() const { return m_content.list; }
    std::span<const SampleRef> samples() const;
    bool isSearched() const { return m_content.found.has_value(); }
    bool isWorthShowing(int column) const;
    std::optional<FunctionId> functionAt(int row) const override;

private:
    int rows() const override { return int(std::min<std::size_t>(samples().size(), INT_MAX)); }
    int columns() const override { return ColumnCount; }
    Heading heading(int column) const override;
    QVariant cell(int row, int column, int role) const override;
    QString textOf(SampleRef sample, int column) const;

    Content m_content;
    std::unique_ptr<SampleFields> m_fields;
};

// The frames of one sample, leaf first.
class FrameListModel final : public CostModel {
    Q_OBJECT

public:
    void setContent(std::shared_ptr<const Profile> profile, std::vector<SampleList::Frame> frames);
    std::optional<FunctionId> functionAt(int row) const override { return m_frames[row].function; }

private:
    int rows() const override { return int(m_frames.size()); }
    int columns() const override { return 1; }
    Heading heading(int /*column*/) const override {
        return {Tr::tr("Stack"), Tr::tr("Each function is called by the one below")};
    }
    QVariant cell(int row, int /*column*/, int role) const override {
        return functionCell(m_frames[row].function, role);
    }

    std::vector<SampleList::Frame> m_frames;
};

}  // namespace ember
