#include "ui/features/compare/changes_view.h"

#include "core/features/compare/change_text.h"
#include "core/features/compare/line_change_report.h"
#include "core/features/source/code_text.h"
#include "ui/features/source/listing_delegate.h"
#include "ui/kit/theme.h"
#include "ui/kit/tooltips.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>

namespace ember {
namespace {

using Edit = LineChange::Edit;

constexpr int changeColumns = ChangesView::TextAfter + 1;

Side sideOf(int column) {
    return column <= ChangesView::CostBefore ? Side::Before : Side::After;
}

bool isText(int column) {
    return column == ChangesView::TextBefore || column == ChangesView::TextAfter;
}

bool isCost(int column) {
    return column >= ChangesView::CostBefore && column <= ChangesView::Change;
}

// Not the colours of costs, and each edit also has a mark.
QColor editFill(float opacity) {
    return translucent(QColor(0x8f5fd6), opacity);
}

}  // namespace

class ChangesView::Model final : public QAbstractTableModel {
public:
    ChangedSource source;
    Tokens tokens;

    void replace(ChangedSource content) {
        beginResetModel();
        source = std::move(content);
        tokens = {};
        endResetModel();
    }

    const LineChange& lineAt(int row) const { return source.changes->lines[row]; }
    QString textAt(int row, Side side) const { return displayedSource(source.changes->textOf(lineAt(row), side)); }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() || !source.changes ? 0 : int(source.changes->lines.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : changeColumns; }

    QVariant headerData(int column, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Vertical || (role != Qt::DisplayRole && role != Qt::TextAlignmentRole))
            return {};
        if (role == Qt::TextAlignmentRole)
            return int((isText(column) ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
        return std::array{QString(),
                          ChangesView::tr("Source before"),
                          ChangesView::tr("Before"),
                          ChangesView::tr("After"),
                          ChangesView::tr("Change"),
                          QString(),
                          ChangesView::tr("Source after")}
            .at(column);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const LineChange& line = lineAt(index.row());
        if (role == Qt::ToolTipRole && isCost(index.column()) && line.hasCost())
            return plainTooltip(describeChange(source.comparison(), line.cost));
        const bool isWanted = role == Qt::DisplayRole || (role == Qt::ToolTipRole && isText(index.column()));
        const QString text = isWanted ? cellText(index.row(), index.column()) : QString();
        if (text.isEmpty())
            return {};
        return role == Qt::DisplayRole ? text : plainTooltip(text.trimmed());
    }

private:
    QString cellText(int row, int column) const {
        const LineChange& line = lineAt(row);
        const Side side = sideOf(column);
        if (column == Change)
            return line.hasCost() ? formatChange(source.comparison(), line.cost) : QString();
        if (line.numberOn(side) == 0)
            return {};
        if (isCost(column))
            return line.hasCost() ? formatSide(source.comparison(), line.cost, side) : QString();
        return isText(column) ? textAt(row, side)
                              : (markOf(line.edit) + ' ' + QString::number(line.numberOn(side))).trimmed();
    }
};

class ChangesView::Delegate final : public QStyledItemDelegate {
public:
    Delegate(const Model& model, QObject* parent) : QStyledItemDelegate(parent), m_model(&model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const LineChange& line = m_model->lineAt(index.row());
        const int column = index.column();
        painter->save();
        painter->setClipRect(option.rect, Qt::IntersectClip);
        painter->fillRect(option.rect, fillOf(line, column));
        if (option.state.testFlag(QStyle::State_Selected) && (column != Change || !line.cost.isSignificant))
            painter->fillRect(option.rect, translucent(theme().selection, 0.7F));
        if (isText(column)) {
            paintText(*painter, option.rect, index.row(), sideOf(column));
        } else {
            const bool standsOut =
                isCost(column) ? column != Change || line.cost.isSignificant : line.edit != Edit::None;
            painter->setFont(isCost(column) ? option.font : codeFont());
            painter->setPen(standsOut ? theme().text : theme().muted);
            painter->drawText(option.rect.adjusted(0, 0, -ListingDelegate::padding, 0),
                              Qt::AlignRight | Qt::AlignVCenter, index.data().toString());
        }
        painter->restore();
    }

private:
    QColor fillOf(const LineChange& line, int column) const {
        if (column == Change && line.cost.isSignificant)
            return translucent(toColor(fillOfChange(m_model->source.comparison(), line.cost, theme().appearance)),
                               0.5F);
        if (isCost(column))
            return theme().chrome;
        if (line.numberOn(sideOf(column)) == 0)
            return theme().hover;
        return editFill(line.edit == Edit::None ? 0.0F : 0.13F);
    }

    // Of a changed line, the part between the equal start and the equal end is marked.
    void paintText(QPainter& painter, const QRect& cell, int row, Side side) const {
        const LineChange& line = m_model->lineAt(row);
        CodeText code{m_model->textAt(row, side)};
        code.codeLength = int(code.text.size());
        if (const auto& tokens = m_model->tokens.at(raw(side)); line.numberOn(side) - 1 < tokens.size())
            code.tokens = tokens[line.numberOn(side) - 1];
        if (line.edit == Edit::Changed) {
            const auto [start, end] =
                commonEndsOf(m_model->textAt(row, Side::Before), m_model->textAt(row, Side::After));
            const auto xOf = [&](qsizetype length) {
                return cell.left() + ListingDelegate::padding +
                       QFontMetricsF(codeFont()).horizontalAdvance(code.text.left(length));
            };
            painter.fillRect(
                QRectF(QPointF(xOf(start), cell.top()), QPointF(xOf(code.text.size() - end), cell.bottom())),
                editFill(0.25F));
        }
        paintCodeText(painter, cell, code);
    }

    const Model* m_model;
};

ChangesView::ChangesView() : ChangesView(new Model) {}

ChangesView::ChangesView(Model* model) : RowView(model, QFontMetrics(codeFont()).height() + 4), m_model(model) {
    setObjectName("changedLines");
    setAccessibleName(tr("Source before and after"));
    setItemDelegate(new Delegate(*model, this));
    QHeaderView& header = *horizontalHeader();
    header.setSectionsClickable(false);
    header.setSectionResizeMode(QHeaderView::Fixed);
    const int padding = 2 * ListingDelegate::padding;
    for (const Column column : {TextBefore, TextAfter})
        header.setSectionResizeMode(column, QHeaderView::Stretch);
    for (const Column column : {NumberBefore, NumberAfter})
        header.resizeSection(column, QFontMetrics(codeFont()).horizontalAdvance("+ 8888") + padding);
    for (const Column column : {CostBefore, CostAfter})
        header.resizeSection(column, fontMetrics().horizontalAdvance("8,888,888") + padding);
    header.resizeSection(Change, fontMetrics().horizontalAdvance("≈ +88.8 ms (+888%)") + padding);
}

void ChangesView::setContent(ChangedSource source) {
    m_model->replace(std::move(source));
}

void ChangesView::setTokens(Tokens tokens) {
    m_model->tokens = std::move(tokens);
    viewport()->update();
}

const ChangedSource& ChangesView::source() const {
    return m_model->source;
}

void ChangesView::goTo(int row) {
    const QModelIndex index = m_model->index(row, TextAfter);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    scrollTo(index, PositionAtCenter);
}

void ChangesView::stepToChange(int step) {
    const int rows = m_model->rowCount({});
    const auto isEdited = [this](int row) { return row >= 0 && m_model->lineAt(row).edit != Edit::None; };
    for (int tried = 0, row = std::max(currentIndex().row(), 0); tried < rows; ++tried) {
        row = (row + step + rows) % rows;
        if (m_model->lineAt(row).cost.isSignificant || (isEdited(row) && !isEdited(row - 1))) {
            goTo(row);
            return;
        }
    }
}

// As a patch would have them.
void ChangesView::copy() const {
    QModelIndexList rows = selectionModel()->selectedRows();
    std::ranges::sort(rows, {}, &QModelIndex::row);
    QString text;
    for (const QModelIndex& index : rows) {
        const LineChange& line = m_model->lineAt(index.row());
        const auto add = [&](QChar mark, Side side) {
            if (line.numberOn(side) > 0)
                text += mark + source().changes->textOf(line, side) + '\n';
        };
        if (line.edit != Edit::None)
            add('-', Side::Before);
        add(line.edit == Edit::None ? ' ' : '+', Side::After);
    }
    QGuiApplication::clipboard()->setText(text);
}

void ChangesView::fillMenu(QMenu& menu) {
    menu.addAction(tr("&Copy"), this, &ChangesView::copy);
}

}  // namespace ember
