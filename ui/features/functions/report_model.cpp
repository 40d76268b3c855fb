#include "ui/features/functions/report_model.h"

#include "core/features/events/catalogue_text.h"
#include "core/features/ratios/ratio.h"
#include "core/features/ratios/ratio_text.h"
#include "core/query/group_names.h"
#include "core/table/event_names.h"
#include "ui/kit/tooltips.h"

namespace ember {
namespace {

EventId eventIn(int column, int ratioCount) {
    return EventId(column - ReportModel::FirstExtraColumn - ratioCount);
}

}  // namespace

Report ReportQuery::answerFrom(const Profile& profile) const {
    const EventId event = profile.filter().event;
    Report report = grouping == Grouping::Function
                        ? Report(profile.recording(), event, profile.functions())
                        : Report(profile.recording(), event, profile.selection(), profile.costs(), grouping);
    report.addOtherEvents(profile.filter(), profile.tree());
    report.addRatios(ratiosOf(profile), profile.filter(), profile.tree());
    if (search && grouping == Grouping::Function)
        report.keepFunctions(search->isMatch);
    report.sort(order);
    return report;
}

void ReportModel::setContent(std::shared_ptr<const Profile> profile, std::optional<Report> report) {
    replace(std::move(profile), [&] { m_report = std::move(report); });
}

std::optional<FunctionId> ReportModel::functionAt(int row) const {
    return grouping() == Grouping::Function ? std::optional(FunctionId{raw(groupAt(row))}) : std::nullopt;
}

QModelIndex ReportModel::indexOf(FunctionId function) const {
    for (int row = 0; row < rows(); ++row) {
        if (functionAt(row) == function)
            return index(row, NameColumn);
    }
    return {};
}

bool ReportModel::isWorthShowing(int column) const {
    if (!m_report || isRatio(column))
        return true;
    switch (column) {
    case SelfColumn:
    case NameColumn:
        return true;
    case TotalColumn:
        return groupsFrames(grouping());
    case DetailColumn:
        if (grouping() == Grouping::Function)
            return canGroupBy(Grouping::Module, profile()->recording(), profile()->filter().event);
        return grouping() != Grouping::Processor;
    default:
        return m_report->columnOf(eventIn(column, ratioCount())) != nullptr;
    }
}

bool ReportModel::isSelfCostOfWaiting(int column) const {
    return grouping() == Grouping::Function && column >= FirstExtraColumn + ratioCount() &&
           profile()->recording().events()[eventIn(column, ratioCount())].samples.lasts;
}

ReportOrder ReportModel::orderBy(int column, Qt::SortOrder order, int ratioCount) {
    const bool isFalling = order == Qt::DescendingOrder;
    if (column >= FirstExtraColumn + ratioCount)
        return {ReportOrder::Key::OtherEvent, eventIn(column, ratioCount), isFalling};
    if (column >= FirstExtraColumn)
        return {ReportOrder::Key::Ratio, {}, isFalling, std::size_t(column - FirstExtraColumn)};
    return {ReportOrder::Key(column), {}, isFalling};  // the columns are in the order of the keys
}

int ReportModel::columns() const {
    return FirstExtraColumn + ratioCount() + (profile() ? int(profile()->recording().events().size()) : 0);
}

CostModel::Heading ReportModel::heading(int column) const {
    if (isRatio(column)) {
        const Ratio& ratio = m_report->ratioTable().ratios()[column - FirstExtraColumn];
        return {ratioTitle(ratio), describeRatio(profile()->recording(), ratio) + "\n\n" + ratioRowsNote(), true};
    }
    switch (column) {
    case SelfColumn:
        return selfHeading();
    case TotalColumn:
        return totalHeading();
    case NameColumn:
        return {headingOf(grouping()).name};
    case DetailColumn:
        return {headingOf(grouping()).detail};
    default:
        const EventId event = eventIn(column, ratioCount());
        const QString title = eventTitle(profile()->recording(), event);
        return {title,
                tr("Self cost in another event: %1").arg(title) + '\n' +
                    describeRecordedEvent(profile()->recording().events()[event].name),
                true};
    }
}

QVariant ReportModel::cell(int row, int column, int role) const {
    const Report::Row& costs = m_report->rows()[row];
    if (column == SelfColumn || column == TotalColumn)
        return costCell(column == SelfColumn ? costs.self : costs.total, role);
    if (column < FirstExtraColumn)
        return labelCell(row, column, role);
    if (isRatio(column)) {
        const RatioTable& table = m_report->ratioTable();
        const std::size_t ratio = column - FirstExtraColumn;
        return ratioCell(table.ratios()[ratio], table.at(costs.id, ratio), role);
    }
    const EventColumn* other = m_report->columnOf(eventIn(column, ratioCount()));
    if (!other)
        return {};
    return costCell(profile()->recording().events()[other->event], other->selfOf(costs.id), other->all, role);
}

QVariant ReportModel::labelCell(int row, int column, int role) const {
    if (const std::optional<FunctionId> function = functionAt(row))
        return column == NameColumn ? functionCell(*function, role) : moduleCell(*function, role);
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const GroupLabel label = labelOf(profile()->recording(), grouping(), groupAt(row));
    const QString& text = column == NameColumn ? label.name : label.detail;
    return role == Qt::DisplayRole ? text : plainTooltip(text);
}

}  // namespace ember
