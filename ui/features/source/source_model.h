#pragma once

#include "ui/features/source/listing_model.h"

namespace ember {

// One whole source file of a function. If its text is missing, there is a row for each line that has code.
class SourceModel final : public ListingModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { NumberColumn, TextColumn };

    // `file` is one of the annotation's, or null.
    void setContent(AnnotatedCode code, const AnnotatedFile* file);
    void setTokens(std::vector<std::vector<TokenSpan>> tokens);  // for `displayedLines`
    bool hasTokens() const { return !m_tokens.empty(); }

    const AnnotatedFile* file() const { return m_file; }
    static QStringList displayedLines(const AnnotatedFile& file);
    std::uint32_t numberAt(int row) const { return m_numbers[row]; }
    int rowOf(std::uint32_t number) const;  // or of the nearest line

    int textColumn() const override { return costColumns() + TextColumn; }
    int widthOf(int column) const override;
    const CodeCost& costAt(int row) const override;
    CodeText textAt(int row) const override;
    QString copiedText(int row) const override { return m_file->text.lines.value(m_numbers[row] - 1); }

private:
    int rows() const override { return int(m_numbers.size()); }
    QStringList headings() const override { return {tr("Line"), tr("Source")}; }
    QVariant cell(int row, int column, int role) const override;

    const AnnotatedFile* m_file = nullptr;
    std::vector<std::uint32_t> m_numbers;
    std::vector<std::vector<TokenSpan>> m_tokens;
    int m_textWidth = 0;
};

}  // namespace ember
