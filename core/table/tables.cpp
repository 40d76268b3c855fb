#include "core/table/tables.h"

#include "core/table/plain_text.h"

#include <algorithm>
#include <clocale>
#include <cwchar>

namespace ember {
namespace {

qsizetype displayWidth(const QString& text) {
    // The user's own locale may not be installed, and wcwidth would then know only ASCII.
    static const locale_t unicode = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const locale_t previous = ::uselocale(unicode);
    qsizetype width = 0;
    for (const wchar_t character : text.toStdWString())
        width += std::abs(::wcwidth(character));  // -1 means unknown to the C library
    ::uselocale(previous);
    return width;
}

// Pads each cell to the column's width. A very long cell overflows, rather than widening every row.
void pad(TextColumn& column) {
    constexpr qsizetype maxWidth = 60;
    qsizetype width = 0;
    for (QString& cell : column.cells) {
        cell = printable(cell);
        width = std::max(width, std::min(displayWidth(cell), maxWidth));
    }
    for (QString& cell : column.cells) {
        const QString padding(std::max<qsizetype>(width - displayWidth(cell), 0), ' ');
        cell = column.alignment == Alignment::Left ? cell + padding : padding + cell;
    }
}

}  // namespace

QString layOutColumns(std::vector<TextColumn> columns) {
    std::erase_if(columns,
                  [](const TextColumn& column) { return std::ranges::all_of(column.cells, &QString::isEmpty); });
    const bool hasHeading = !std::ranges::all_of(columns, &QString::isEmpty, &TextColumn::title);
    for (TextColumn& column : columns) {
        if (hasHeading)
            column.cells.prepend(column.title);
        pad(column);
    }

    QString text;
    for (qsizetype row = 0; !columns.empty() && row < columns.front().cells.size(); ++row) {
        for (const TextColumn& column : columns)
            text += column.cells[row] + "  ";
        while (text.endsWith(' '))
            text.chop(1);
        text += '\n';
    }
    return text;
}

}  // namespace ember
