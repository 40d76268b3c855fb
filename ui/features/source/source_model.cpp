#include "ui/features/source/source_model.h"

#include "core/features/source/code_text.h"
#include "ui/kit/table/table_model.h"

#include <numeric>

namespace ember {

void SourceModel::setContent(AnnotatedCode code, const AnnotatedFile* file) {
    if (!file || !m_file || file->text.lines != m_file->text.lines)
        m_tokens.clear();
    replace(std::move(code), [&] {
        m_file = file;
        m_numbers.resize(file ? file->text.lines.size() : 0);
        std::iota(m_numbers.begin(), m_numbers.end(), 1);
        m_textWidth = 1;
        if (!file)
            return;
        constexpr qsizetype widest = 1000;
        for (const QString& line : file->text.lines)
            m_textWidth = std::max(m_textWidth, int(std::min(line.size() + (7 * line.count('\t')), widest)));
        for (const auto& [number, cost] : file->lines) {
            if (number > file->text.lines.size())
                m_numbers.push_back(number);
            if (!cost.callees.empty())
                m_textWidth = std::max(m_textWidth, int(textAt(rowOf(number)).text.size()));
        }
    });
}

void SourceModel::setTokens(std::vector<std::vector<TokenSpan>> tokens) {
    m_tokens = std::move(tokens);
    repaintAll();
}

QStringList SourceModel::displayedLines(const AnnotatedFile& file) {
    QStringList lines;
    for (const QString& line : file.text.lines)
        lines.append(displayedSource(line));
    return lines;
}

int SourceModel::rowOf(std::uint32_t number) const {
    return std::min(int(std::ranges::lower_bound(m_numbers, number) - m_numbers.begin()), rows() - 1);
}

int SourceModel::widthOf(int column) const {
    return column == textColumn() ? m_textWidth : int(QString::number(m_numbers.empty() ? 0 : m_numbers.back()).size());
}

const CodeCost& SourceModel::costAt(int row) const {
    const auto line = m_file->lines.find(m_numbers[row]);
    return line == m_file->lines.end() ? noCost() : line->second;
}

CodeText SourceModel::textAt(int row) const {
    CodeText text{displayedSource(m_file->text.lines.value(m_numbers[row] - 1))};
    text.codeLength = int(text.text.size());
    if (row < std::ssize(m_tokens))
        text.tokens = m_tokens[row];
    appendCallees(text, costAt(row));
    return text;
}

QVariant SourceModel::cell(int row, int column, int role) const {
    if (column == NumberColumn && role == isDimmedRole)
        return !m_file->lines.contains(m_numbers[row]);
    return column == NumberColumn && role == Qt::DisplayRole ? QString::number(m_numbers[row]) : QVariant();
}

}  // namespace ember
