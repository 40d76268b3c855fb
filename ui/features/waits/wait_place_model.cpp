#include "ui/features/waits/wait_place_model.h"

#include "core/features/waits/wait_report.h"
#include "core/table/plain_text.h"
#include "core/table/short_names.h"
#include "core/table/units.h"
#include "ui/kit/table/cell_roles.h"
#include "ui/kit/tooltips.h"

namespace ember {
namespace {

constexpr qsizetype calleeLength = 32;

}  // namespace

void WaitPlaceModel::setContent(std::shared_ptr<const Profile> profile, std::vector<WaitPlace> places) {
    replace(std::move(profile), [&] {
        m_places = std::move(places);
        m_all = 0;
        for (const WaitPlace& place : m_places)
            m_all += place.total + place.thenRunnable;
        putInOrder();
    });
}

void WaitPlaceModel::sort(int column, Qt::SortOrder order) {
    m_sortColumn = column;
    m_order = order;
    replace(profile(), [this] { putInOrder(); });
}

void WaitPlaceModel::putInOrder() {
    const auto nameIn = [this](std::optional<FunctionId> function) {
        return function ? std::string_view(profile()->recording().functions()[*function].name) : std::string_view();
    };
    const auto keyOf = [&](const WaitPlace& place) -> std::pair<std::string_view, std::uint64_t> {
        switch (m_sortColumn) {
        case CountColumn:
            return {{}, place.count};
        case LongestColumn:
            return {{}, place.longest};
        case StateColumn:
            return {{}, place.uninterruptible};
        case FunctionColumn:
            return {nameIn(place.site.function), place.site.line.number};
        case LineColumn:
            return {place.site.line.file, place.site.line.number};
        case CalleeColumn:
            return {nameIn(place.site.callee), 0};
        default:
            return {{}, place.total};
        }
    };
    std::ranges::stable_sort(m_places, [&](const WaitPlace& a, const WaitPlace& b) {
        if (a.kind != b.kind)
            return a.kind < b.kind;
        return m_order == Qt::AscendingOrder ? keyOf(a) < keyOf(b) : keyOf(b) < keyOf(a);
    });
}

bool WaitPlaceModel::isWorthShowing(int column) const {
    if (column == CalleeColumn)
        return std::ranges::any_of(m_places, [](const WaitPlace& place) { return place.site.callee.has_value(); });
    return (column != CountColumn && column != LongestColumn) || m_places.empty() || m_places.front().count > 0;
}

CostModel::Heading WaitPlaceModel::heading(int column) const {
    const std::array<Heading, ColumnCount> headings{{
        {tr("Time"), tr("The time that threads waited here, and its share of all off-CPU time"), true},
        {tr("Waits"), tr("How often a thread waited here"), true},
        {tr("Longest"), tr("The longest of these waits"), true},
        {tr("State"), tr("A blocked thread waits for something to happen. A preempted one only lacks a CPU.")},
        {tr("Function"), tr("The innermost function of your own code, or else of a library")},
        {tr("Line")},
        {tr("Calls"), tr("What this line had called when the thread left its CPU")},
    }};
    return headings.at(column);
}

QVariant WaitPlaceModel::cell(int row, int column, int role) const {
    const WaitPlace& place = m_places[row];
    switch (role) {
    case Qt::DisplayRole:
        return textOf(place, column);
    case Qt::ToolTipRole:
        return tooltipOf(place, column).isEmpty() ? QVariant() : plainTooltip(tooltipOf(place, column));
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | (column <= LongestColumn ? Qt::AlignRight : Qt::AlignLeft));
    case shareRole:
        return column == TimeColumn ? shareOf(place.total, m_all) : QVariant();
    case percentRole:
        return column == TimeColumn ? formatPercent(place.total, m_all) : QVariant();
    default:
        return column == FunctionColumn && place.site.function ? functionCell(*place.site.function, role) : QVariant();
    }
}

QString WaitPlaceModel::textOf(const WaitPlace& place, int column) const {
    const Recording& recording = profile()->recording();
    switch (column) {
    case TimeColumn:
        return formatDuration(place.total);
    case CountColumn:
        return formatCount(place.count);
    case LongestColumn:
        return formatDuration(place.longest);
    case StateColumn:
        return waitKindTitle(place);
    case FunctionColumn:
        return place.site.function ? printable(recording.functions()[*place.site.function].name) : QString();
    case LineColumn:
        return waitLineLabel(recording, place);
    default:
        return place.site.callee ? nameWithin(recording.functions()[*place.site.callee].name, calleeLength) : QString();
    }
}

QString WaitPlaceModel::tooltipOf(const WaitPlace& place, int column) const {
    if (column == TimeColumn && place.thenRunnable > 0)
        return tr("Once woken, the threads waited another %1 for a CPU.").arg(formatDuration(place.thenRunnable));
    if (column == StateColumn && place.uninterruptible > 0)
        return tr("%1 of it was uninterruptible, as for a disk.").arg(formatDuration(place.uninterruptible));
    if (column == LineColumn)
        return place.isEstimated ? tr("The nearest sample was in this function.") : printable(place.site.line.file);
    if (column != FunctionColumn && column != CalleeColumn)
        return {};
    const std::optional<FunctionId> function = column == CalleeColumn ? place.site.callee : place.site.function;
    return function ? printable(profile()->recording().functions()[*function].fullName()) : QString();
}

}  // namespace ember
