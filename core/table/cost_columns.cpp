#include "core/table/cost_columns.h"

#include "core/base/tr.h"
#include "core/table/event_names.h"
#include "core/table/units.h"

namespace ember {

void addCostColumns(std::vector<TextColumn>& columns, const QString& title, const Event& event,
                    std::span<const Weight> weights, Weight all) {
    TextColumn amounts{title, Alignment::Right};
    TextColumn shares{"%", Alignment::Right};
    for (const Weight weight : weights) {
        amounts.cells.append(formatBareWeight(event, weight));
        shares.cells.append(formatPercent(weight, all));
    }
    columns.insert(columns.end(), {amounts, shares});
}

QString summarize(const Recording& recording, EventId event, Weight weight, std::uint64_t samples) {
    const Event& own = recording.events()[event];
    if (own.unit == Unit::Samples && own.decimals == 0)
        return formatSamples(samples);
    if (own.samples.lasts || own.decimals > 0)  // its rows are no samples
        return Tr::tr("%1: %2").arg(eventTitle(recording, event), formatWeight(own, weight));
    //: CPU time: 6.03 s in 24,113 samples
    return Tr::tr("%1: %2 in %3")
        .arg(eventTitle(recording, event), formatWeight(recording.events()[event], weight), formatSamples(samples));
}

}  // namespace ember
