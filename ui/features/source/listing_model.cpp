#include "ui/features/source/listing_model.h"

#include "core/features/source/code_text.h"
#include "core/heap/heap_event.h"
#include "core/query/error_text.h"
#include "core/table/event_names.h"
#include "core/table/short_names.h"
#include "core/table/units.h"
#include "ui/features/events/passage_view.h"
#include "ui/kit/table/table_model.h"
#include "ui/kit/tooltips.h"

namespace ember {
namespace {

bool isTotal(int column) {
    return column % 2 == 1;
}

}  // namespace

int ListingModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || !m_code ? 0 : costColumns() + int(headings().size());
}

QVariant ListingModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (index.column() < costColumns())
        return costCell(index.row(), index.column(), role);
    if (index.column() == textColumn() && role == Qt::DisplayRole) {
        const CodeText text = textAt(index.row());
        return text.text.left(text.codeLength);
    }
    return cell(index.row(), index.column() - costColumns(), role);
}

QVariant ListingModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignVCenter | (section < textColumn() ? Qt::AlignRight : Qt::AlignLeft));
    if (section >= costColumns())
        return role == Qt::DisplayRole ? headings()[section - costColumns()] : QVariant();

    const QString event = eventTitle(m_code.profile->recording(), m_code.annotation->events[section / 2]);
    const Event& recorded = m_code.profile->recording().events()[m_code.annotation->events[section / 2]];
    const QString mark = isEstimated(recorded) ? "≈ " : "";  // a narrow cell has only its share
    const QString kind = mark + (isTotal(section) ? tr("Total") : tr("Self"));
    if (role == Qt::DisplayRole)
        return section < 2 ? kind : event + ": " + kind;
    if (role != Qt::ToolTipRole)
        return {};
    const QString meaning =
        isTotal(section) ? tr("%1 in this code and the functions it calls.") : tr("%1 in this code itself.");
    return eventTooltip(recorded.name) +
           proseTooltip(
               QString(meaning.arg(event) + ' ' + explainEstimates(recorded)).trimmed() + '\n' +
               tr("Percentages are relative to the function’s total. Click to rank hot lines by this column."));
}

QVariant ListingModel::costCell(int row, int column, int role) const {
    const Weight weight = weightIn(costAt(row), column);
    if (weight == 0)
        return {};
    const Event& event = m_code.profile->recording().events()[m_code.annotation->events[column / 2]];
    const QString share = formatPercent(weight, m_code.annotation->whole.in(column / 2).total);
    switch (role) {
    case Qt::DisplayRole:
        return formatMarkedWeight(event, weight);
    case percentRole:
        return share;
    case Qt::ToolTipRole: {
        const QString samples = isTotal(column) ? QString() : '\n' + formatSamples(costAt(row).in(column / 2).samples);
        const Cost variance = m_code.annotation->varianceOf(costAt(row));
        const QString amount = column < 2
                                   ? formatEstimate(event, {weight, isTotal(column) ? variance.total : variance.self})
                                   : formatWeight(event, weight);
        return plainTooltip(tr("%1, %2 of the function’s total").arg(amount, share) + samples);
    }
    default:
        return {};
    }
}

bool ListingModel::isWorthShowing(int costColumn) const {
    return costColumn == 0 ? m_greatest[0] > 0 || !m_hasCalls
                           : m_greatest[costColumn] > 0 && (!isTotal(costColumn) || m_hasCalls);
}

QString ListingModel::widestAmount() const {
    const auto isOfHeap = [this](EventId event) {
        return heapMeasureOf(m_code.profile->recording().events()[event]).has_value();
    };
    return m_code && std::ranges::any_of(m_code.annotation->events, isOfHeap) ? "≈ 1,023.9 KiB" : "888,888";
}

double ListingModel::heatAt(int row, int costColumn) const {
    return shareOf(weightIn(costAt(row), costColumn), m_greatest[costColumn]);
}

void ListingModel::rankBy(int costColumn) {
    m_rankingColumn = costColumn;
    rank();
    repaintAll();
}

void ListingModel::replace(AnnotatedCode code, const std::function<void()>& takeRows) {
    beginResetModel();
    m_code = std::move(code);
    takeRows();
    m_greatest.assign(costColumns(), 0);
    m_hasCalls = false;
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < costColumns(); ++column) {
            m_greatest[column] = std::max(m_greatest[column], weightIn(costAt(row), column));
            m_hasCalls |= isTotal(column) && weightIn(costAt(row), column) != weightIn(costAt(row), column - 1);
        }
    }
    if (m_code && (m_rankingColumn >= costColumns() || weightIn(m_code.annotation->whole, m_rankingColumn) == 0))
        m_rankingColumn = 1;
    rank();
    endResetModel();
}

void ListingModel::repaintAll() {
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

void ListingModel::appendCallees(CodeText& text, const CodeCost& cost) const {
    for (const auto& [callee, weight] : notableCallees(cost)) {
        const QString name = nameWithin(m_code.profile->recording().functions()[callee].name, remarkNameLength);
        text.text += callee == cost.callees.front().function ? "   → " : ", ";
        text.links.push_back({int(text.text.size()), int(name.size()), callee});
        text.text += name + ' ' + formatMarkedWeight(m_code.profile->event(), weight);
    }
}

const CodeCost& ListingModel::noCost() {
    static const CodeCost none;
    return none;
}

Weight ListingModel::weightIn(const CodeCost& cost, int column) {
    return isTotal(column) ? cost.in(column / 2).total : cost.in(column / 2).self;
}

void ListingModel::rank() {
    const auto weightAt = [this](int row) { return weightIn(costAt(row), m_rankingColumn); };
    m_hotRows.clear();
    for (int row = 0; row < rowCount(); ++row) {
        if (weightAt(row) > 0)
            m_hotRows.push_back(row);
    }
    std::ranges::stable_sort(m_hotRows, std::greater(), weightAt);
}

}  // namespace ember
