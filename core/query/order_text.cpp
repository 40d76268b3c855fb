#include "core/query/order_text.h"

namespace ember {

TableOrder orderBy(const std::string& key, bool isReversed) {
    constexpr std::array ascending{"name", "detail",  "function", "line",     "calls",
                                   "kind", "process", "device",   "operation"};
    return {key, (std::ranges::count(ascending, key) > 0) == isReversed};
}

QStringList optionsFor(const TableOrder& order, std::string_view defaultKey) {
    QStringList words;
    if (order.key != defaultKey)
        words << "--order" << QString::fromStdString(order.key);
    if (order != orderBy(order.key))
        words << "--reverse";
    return words;
}

QStringList optionsFor(const SearchQuery& search) {
    if (search.text.isEmpty())
        return {};
    return {search.isRegularExpression ? "--search-regex" : "--search", search.text};
}

}  // namespace ember
