#include "ui/session/function_tooltip.h"

#include "core/features/compare/change_text.h"
#include "core/features/compare/compared_profile.h"
#include "core/features/waits/interval_text.h"
#include "core/query/error_text.h"
#include "core/table/plain_text.h"
#include "core/table/short_names.h"
#include "core/table/units.h"

namespace ember {

QString functionTooltip(const Profile& profile, FunctionId function) {
    if (const ComparedProfile* compared = comparisonOf(profile))
        return tooltip::functionHeading(profile.recording(), function, false) +
               tooltip::changeTable(profile, compared->changesOf(function));
    const CostRow<FunctionId>& cost = profile.costOf(function);
    const CostRow<FunctionId> variance = varianceOf(profile, function);
    return tooltip::functionHeading(profile.recording(), function, false) +
           tooltip::table(tooltip::costRow(Tr::tr("Self"), profile, {cost.self, variance.self}) +
                          tooltip::costRow(Tr::tr("Total"), profile, {cost.total, variance.total}));
}

namespace tooltip {

QString functionHeading(const Recording& recording, FunctionId function, bool isInlined) {
    if (const QString meaning = explainStateFrame(recording, function); !meaning.isEmpty())
        return "<b>" + printable(recording.functions()[function].name).toHtmlEscaped() + "</b>" + wrapped(meaning);
    QStringList details{moduleLabelOf(recording, function), isInlined ? Tr::tr("inlined") : QString()};
    details.removeAll(QString());
    QStringList names{printable(recording.functions()[function].uniqueName())};
    for (const std::string& alias : recording.functions()[function].aliases)
        names << nameWithin(alias, longestUnwrappedLine);
    return heading(names.join(" = "), details.join(" · "));
}

QString costRow(const QString& label, const Profile& profile, Estimated cost) {
    return row(label, formatEstimate(profile.event(), cost).toHtmlEscaped(),
               formatPercent(cost.value, profile.costs().all()));
}

QString changeTable(const Profile& profile, const CostChanges& changes) {
    const auto changeRow = [&](const QString& label, const CostChange& change) {
        const QString text = describeChange(comparisonOf(profile)->comparison(), change).toHtmlEscaped();
        return change.before == 0 && change.after == 0 ? QString() : row(label, text, {});
    };
    return table(changeRow(Tr::tr("Self"), changes.self) + changeRow(Tr::tr("Total"), changes.total));
}

}  // namespace tooltip
}  // namespace ember
