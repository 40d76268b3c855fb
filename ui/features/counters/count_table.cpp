#include "ui/features/counters/count_table.h"

#include "ui/kit/table/column_chooser.h"
#include "ui/kit/theme.h"
#include "ui/kit/tooltips.h"

#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace ember {

class CountTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setRows(const std::vector<CountRow>& rows, bool isComparison) {
        beginResetModel();
        m_isComparison = isComparison;
        m_lines.clear();
        for (const CountRow& row : rows) {
            if (row.kind == Quantity::Kind::Node && !isComparison)  // top-down nodes have their own tab
                continue;
            if (m_lines.empty() || m_lines.back().row.kind != row.kind)
                m_lines.push_back({{row.kind, titleOf(row.kind)}, true});
            m_lines.push_back({row, false});
        }
        endResetModel();
    }

    bool isEmpty(int column) const {
        return std::ranges::all_of(m_lines, [column](const Line& line) { return textOf(line.row, column).isEmpty(); });
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(m_lines.size()); }
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }

    QVariant headerData(int column, Qt::Orientation /*orientation*/, int role) const override {
        const QString value = m_isComparison ? CountTable::tr("After") : CountTable::tr("Value");
        const std::array titles{QString(),
                                CountTable::tr("Scope"),
                                CountTable::tr("Before"),
                                value,
                                CountTable::tr("Change"),
                                CountTable::tr("99% interval"),
                                CountTable::tr("Std. error"),
                                CountTable::tr("Per CPU second"),
                                CountTable::tr("Meaning")};
        if (role == Qt::ToolTipRole && column == Spread)
            return CountTable::tr("Standard error of the mean");
        if (role == Qt::TextAlignmentRole)
            return alignmentOf(column);
        return role == Qt::DisplayRole ? titles.at(column) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const auto& [row, isHeading] = m_lines[index.row()];
        const int column = index.column();
        switch (role) {
        case Qt::DisplayRole:
            return (column == Title && !isHeading ? "   " : "") + textOf(row, column);
        case Qt::ToolTipRole:
            return row.meaning.isEmpty() && row.note.isEmpty() ? QVariant() : proseTooltip(textOf(row, Meaning));
        case Qt::TextAlignmentRole:
            return alignmentOf(column);
        case Qt::ForegroundRole:
            return colorOf(row, column);
        case Qt::FontRole: {
            QFont font;
            font.setWeight(isHeading || (column == Change && row.verdict != CountRow::Verdict::None) ? QFont::DemiBold
                                                                                                     : QFont::Normal);
            return font;
        }
        default:
            return {};
        }
    }

private:
    struct Line {
        CountRow row;
        bool isHeading;
    };

    static QString textOf(const CountRow& row, int column) {
        const std::array verdicts{QString("%1"), CountTable::tr("%1, better"), CountTable::tr("%1, worse")};
        if (column == Change)
            return verdicts.at(raw(row.verdict)).arg(row.change);
        if (column == Meaning)
            return row.note.isEmpty() ? row.meaning : CountTable::tr("(%1) %2").arg(row.note, row.meaning);
        constexpr std::array cells{&CountRow::title,  &CountRow::scope,    &CountRow::before, &CountRow::value,
                                   &CountRow::change, &CountRow::interval, &CountRow::spread, &CountRow::rate};
        return row.*cells.at(column);
    }

    static QVariant alignmentOf(int column) {
        return int((column <= Scope || column == Meaning ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    }

    static QColor colorOf(const CountRow& row, int column) {
        if (column == Change && row.verdict == CountRow::Verdict::Worse)
            return theme().danger;
        return column >= Spread || (column == Value && !row.isMeasured) ? theme().muted : theme().text;
    }

    std::vector<Line> m_lines;
    bool m_isComparison = false;
};

CountTable::CountTable() : m_model(new Model(this)), m_columns(new ColumnChooser(*header(), "counts")) {
    setObjectName("countTable");
    setAccessibleName(tr("Counts"));
    setModel(m_model);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    header()->setResizeContentsPrecision(200);
}

void CountTable::setContent(const CountView& view) {
    const int position = verticalScrollBar()->value();
    m_model->setRows(view.rows, view.isComparison);
    doItemsLayout();
    verticalScrollBar()->setValue(position);
    for (int column = 0; column < Meaning; ++column) {
        m_columns->setAvailable(column, !m_model->isEmpty(column));
        resizeColumnToContents(column);
        setColumnWidth(column, std::min(columnWidth(column) + 10, 30 * fontMetrics().height()));
    }
}

// Qt would copy only the current cell.
void CountTable::keyPressEvent(QKeyEvent* event) {
    if (!event->matches(QKeySequence::Copy)) {
        QTreeView::keyPressEvent(event);
        return;
    }
    std::map<int, QStringList> rows;
    for (const QModelIndex& cell : selectedIndexes()) {
        if (cell.column() != Meaning)
            rows[cell.row()] << cell.data().toString().trimmed();
    }
    QString text;
    for (const auto& [row, cells] : rows)
        text += cells.join('\t') + '\n';
    QGuiApplication::clipboard()->setText(text);
}

}  // namespace ember
