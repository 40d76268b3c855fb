#include "core/table/sortable_columns.h"

#include "core/base/tr.h"
#include "core/table/units.h"

namespace ember {

QString layOutFirstRows(const SortableColumns& columns, std::size_t limit) {
    const auto all = std::size_t(columns.front().text.cells.size());
    const std::size_t shown = std::min(limit, all);
    std::vector<TextColumn> texts;
    texts.reserve(columns.size());
    for (const SortableColumn& column : columns)
        texts.push_back({column.text.title, column.text.alignment, column.text.cells.first(qsizetype(shown))});
    const QString table = layOutColumns(std::move(texts));
    return shown == all ? table : table + Tr::tr("… and %1 more").arg(formatCount(all - shown)) + '\n';
}

}  // namespace ember
