#include "core/features/functions/order_text.h"

#include "core/query/filter/filter_text.h"

namespace ember {
namespace {

std::vector<std::pair<QString, ReportOrder>> ordersOf(const Recording& recording, std::span<const Ratio> ratios) {
    using Key = ReportOrder::Key;
    std::vector<std::pair<QString, ReportOrder>> orders{
        {"self", {Key::Self}}, {"total", {Key::Total}}, {"name", {Key::Name}}, {"detail", {Key::Detail}}};
    for (const EventId event : recording.events().ids())
        orders.push_back({"self:" + wordForEvent(recording, event), {Key::OtherEvent, event}});
    for (std::size_t ratio = 0; ratio < ratios.size(); ++ratio)
        orders.push_back({QString::fromStdString(ratios[ratio].key), {.key = Key::Ratio, .ratio = ratio}});
    return orders;
}

}  // namespace

bool fallsByDefault(const QString& key) {
    return key != "name" && key != "detail";
}

QStringList orderOptionsFor(const QString& key, bool isFalling, const QString& usualKey) {
    QStringList words;
    if (key != usualKey)
        words << "--order" << key;
    if (isFalling != fallsByDefault(key))
        words << "--reverse";
    return words;
}

QStringList optionsFor(const Recording& recording, std::span<const Ratio> ratios, const ReportOrder& order) {
    for (const auto& [key, known] : ordersOf(recording, ratios)) {
        if (std::tie(known.key, known.event, known.ratio) == std::tie(order.key, order.event, order.ratio))
            return orderOptionsFor(key, order.isFalling, "self");
    }
    return {};
}

QStringList optionsFor(const SearchQuery& search) {
    if (search.text.isEmpty())
        return {};
    return {search.isRegularExpression ? "--search-regex" : "--search", search.text};
}

ReportOrder parseReportOrder(const Recording& recording, std::span<const Ratio> ratios, const QString& key,
                             bool isReversed) {
    QStringList keys;
    for (auto [known, order] : ordersOf(recording, ratios)) {
        order.isFalling = fallsByDefault(known) != isReversed;
        if (known == key)
            return order;
        keys << known;
    }
    throw Error(Tr::tr("“%1” is not one of: %2.").arg(key, keys.join(", ")));
}

}  // namespace ember
