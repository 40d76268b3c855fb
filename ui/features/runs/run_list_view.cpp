#include "ui/features/runs/run_list_view.h"

#include "core/features/compare/change_text.h"
#include "core/history/run_report.h"
#include "core/table/plain_text.h"
#include "core/table/units.h"
#include "ui/kit/icons.h"
#include "ui/kit/row_menu.h"
#include "ui/kit/tooltips.h"

#include <QFileInfo>
#include <QPainter>
#include <QStyledItemDelegate>

#include <set>

namespace ember {
namespace {

constexpr int cardLinesRole = Qt::UserRole;  // the command, the times, the change, and the rest
constexpr int isPinnedRole = Qt::UserRole + 1;
constexpr int isOpenRole = Qt::UserRole + 2;
constexpr QMargins cardMargins{12, 7, 8, 7};
constexpr int pinSize = 26;

QString joined(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString timesOf(const Run& run) {
    if (run.isInterrupted())
        return RunListView::tr("Interrupted");
    const RunSummary summary = run.summary.value_or(RunSummary());
    return joined({summary.elapsed ? formatDuration(*summary.elapsed) : QString(),
                   summary.cpu ? RunListView::tr("CPU %1").arg(formatDuration(*summary.cpu)) : QString(),
                   summary.repeats > 1 ? "×" + QString::number(summary.repeats) : QString()});
}

QStringList linesOf(const Run& run, std::span<const Run> runs) {
    const QString command = run.summary && !run.summary->command.isEmpty() ? run.summary->command : run.program();
    const QString time = run.time.date() == QDate::currentDate() ? run.time.toString("HH:mm:ss")
                                                                 : QLocale().toString(run.time, QLocale::ShortFormat);
    const std::optional<double> growth = growthSincePinned(run, runs);
    const QString change = run.isPinned ? RunListView::tr("baseline") : QString();
    return {printable(joined({run.note, command})), timesOf(run), growth ? formatGrowth(*growth) : change,
            printable(joined({time, run.commit, formatBytes(QFileInfo(run.recording).size())}))};
}

QString tooltipOf(const Run& run, const QStringList& lines) {
    const RunSummary summary = run.summary.value_or(RunSummary());
    QStringList parts{lines.front(), printable(run.recording.native())};
    if (summary.repeats > 1)
        parts << RunListView::tr("Times are means of %Ln run(s).", nullptr, summary.repeats);
    if (run.commit.endsWith('+'))
        parts << RunListView::tr("There were uncommitted changes.");
    return proseTooltip(parts.join('\n'));
}

QRect pinRectIn(const QRect& card) {
    return {card.right() - pinSize - 2, card.top() + 3, pinSize, pinSize};
}

class CardDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, (3 * (option.fontMetrics.height() + 1)) + cardMargins.top() + cardMargins.bottom()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect card = option.rect;
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver))
            painter->fillRect(card, option.state.testFlag(QStyle::State_Selected) ? theme().selection : theme().hover);
        if (index.data(isOpenRole).toBool())
            painter->fillRect(QRect(card.topLeft(), QSize(3, card.height())), theme().accent);
        painter->fillRect(card.adjusted(0, card.height() - 1, 0, 0), theme().line);
        const bool isPinned = index.data(isPinnedRole).toBool();
        (isPinned ? m_pinned : m_pin).paint(painter, pinRectIn(card).marginsRemoved({5, 5, 5, 5}));

        const QStringList lines = index.data(cardLinesRole).toStringList();
        const QFontMetrics& metrics = option.fontMetrics;
        const auto write = [&](const QString& text, int line, int freeAtRight, const QColor& color,
                               Qt::Alignment side) {
            QRect area = card.marginsRemoved(cardMargins).adjusted(0, line * (metrics.height() + 1), -freeAtRight, 0);
            area.setHeight(metrics.height());
            painter->setPen(color);
            painter->drawText(area, int(side), metrics.elidedText(text, Qt::ElideRight, area.width()));
        };
        write(lines[0], 0, pinSize, theme().text, Qt::AlignLeft);
        write(lines[1], 1, 0, theme().text, Qt::AlignLeft);
        write(lines[2], 2, 0, isPinned ? theme().accent : theme().text, Qt::AlignRight);
        write(lines[3], 2, metrics.horizontalAdvance(lines[2] + ' '), theme().muted, Qt::AlignLeft);
    }

private:
    QIcon m_pin = themedIcon("pin", &Theme::muted);
    QIcon m_pinned = themedIcon("pinned", &Theme::accent);
};

}  // namespace

RunListView::RunListView() {
    setObjectName("runs");
    setAccessibleName(tr("Recorded Runs"));
    setItemDelegate(new CardDelegate(this));
    setSelectionMode(ExtendedSelection);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
}

// The selection follows the open run, and otherwise stays the user's.
void RunListView::setRuns(std::vector<Run> runs, const Path& open) {
    const bool isOtherOpen = std::exchange(m_open, open) != open;
    std::set<Path> selected;
    for (const Run& run : selectedRuns())
        selected.insert(run.path);
    m_runs = std::move(runs);
    while (count() > std::ssize(m_runs))
        delete takeItem(count() - 1);
    for (int row = 0; row < std::ssize(m_runs); ++row) {
        const Run& run = m_runs[row];
        const QStringList lines = linesOf(run, m_runs);
        const bool isOpen = run.isOf(open);
        QListWidgetItem* card = row < count() ? item(row) : new QListWidgetItem(this);
        card->setText(joined(lines));
        card->setToolTip(tooltipOf(run, lines));
        card->setData(cardLinesRole, lines);
        card->setData(isPinnedRole, run.isPinned);
        card->setData(isOpenRole, isOpen);
        card->setSelected(isOtherOpen ? isOpen : selected.contains(run.path));
        if (isOtherOpen && isOpen)
            setCurrentRow(row, QItemSelectionModel::NoUpdate);
    }
}

std::vector<Run> RunListView::selectedRuns() const {
    std::vector<Run> runs;
    for (int row = 0; row < std::min(count(), int(m_runs.size())); ++row) {
        if (item(row)->isSelected())
            runs.push_back(m_runs[row]);
    }
    return runs;
}

QRect RunListView::pinRectOf(int row) const {
    return pinRectIn(visualItemRect(item(row)));
}

void RunListView::mousePressEvent(QMouseEvent* event) {
    const int row = indexAt(event->pos()).row();
    const bool isPlainClick = row >= 0 && event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier;
    if (isPlainClick && pinRectOf(row).contains(event->pos())) {
        emit pinClicked(m_runs[row]);
        return;
    }
    QListWidget::mousePressEvent(event);
    if (isPlainClick)
        emit runChosen(m_runs[row]);
}

void RunListView::keyPressEvent(QKeyEvent* event) {
    const int key = currentRow() >= 0 ? event->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        emit runChosen(m_runs[currentRow()]);
    else if (key == Qt::Key_P)
        emit pinClicked(m_runs[currentRow()]);
    else if (key == Qt::Key_Delete)
        emit deletingRequested();
    else
        QListWidget::keyPressEvent(event);
}

void RunListView::contextMenuEvent(QContextMenuEvent* event) {
    popUpRowMenu(*this, *event,
                 [this](QMenu& menu, const QModelIndex& index) { emit menuOpening(menu, m_runs[index.row()]); });
}

void RunListView::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme().muted);
    painter.drawText(viewport()->rect().marginsRemoved(cardMargins), int(Qt::AlignCenter) | Qt::TextWordWrap,
                     tr("Each run that you record is kept here. Pin one to compare the later ones with it."));
}

}  // namespace ember
