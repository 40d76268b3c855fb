#pragma once

#include "ui/features/source/listing_model.h"

namespace ember {

// A function's instructions, with a row for the title of each part and for each gap.
class AssemblyModel final : public ListingModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        TakenColumn,
        MispredictedColumn,
        AddressColumn,
        ArrowColumn,
        TextColumn,
        OriginColumn
    };

    void setContent(AnnotatedCode code);
    // Marks the instructions of a line, and returns the row of the costliest.
    std::optional<int> link(const SourceLine& line);

    const AssemblyRow* instructionAt(int row) const;  // null for a title or a gap
    // The index of the row's instruction, or of the next one.
    std::uint32_t indexAt(int row) const { return m_entries[row].index; }
    int rowOf(std::uint32_t index) const;
    std::optional<SourceLine> lineAt(int row) const;

    int textColumn() const override { return costColumns() + TextColumn; }
    int widthOf(int column) const override;
    const CodeCost& costAt(int row) const override;
    CodeText textAt(int row) const override;
    bool isLinked(int row) const override;

private:
    struct Entry {
        enum class Kind : std::uint8_t { Title, Gap, Code };

        std::uint32_t index = 0;
        Kind kind{};

        auto operator<=>(const Entry&) const = default;
    };

    int rows() const override { return int(m_entries.size()); }
    QStringList headings() const override;
    QVariant cell(int row, int column, int role) const override;
    const Assembly& assembly() const { return code().annotation->assembly; }

    std::vector<Entry> m_entries;
    FileLine m_linked;
    int m_textWidth = 0;
};

}  // namespace ember
