#include "ui/features/compare/change_grid.h"

#include "core/features/compare/change_text.h"
#include "ui/kit/labels.h"
#include "ui/kit/tooltips.h"

#include <QGridLayout>

namespace ember {

ChangeGrid::ChangeGrid() {
    setObjectName("changeGrid");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 0, 12, 8);
    grid->setVerticalSpacing(2);
    const std::array titles{tr("Before"), tr("After"), tr("Change"), QString()};
    for (int column = 0; column < 2; ++column) {
        grid->addWidget(plainLabel(column == 0 ? tr("Self") : tr("Total"), "muted"), 0, column + 1, Qt::AlignRight);
        grid->setColumnStretch(column + 1, 1);
        for (int row = 0; row < std::ssize(titles); ++row) {
            QLabel* cell = m_cells.at(column).at(row) = plainLabel({}, titles.at(row).isEmpty() ? "muted" : "");
            grid->addWidget(cell, row + 1, column + 1, Qt::AlignRight);
            if (column == 0)
                grid->addWidget(plainLabel(titles.at(row), "muted"), row + 1, 0);
        }
    }
}

void ChangeGrid::setContent(const Comparison& comparison, const CostChanges& changes) {
    for (const auto& [cells, change] : {std::pair(m_cells[0], changes.self), {m_cells[1], changes.total}}) {
        cells[0]->setText(formatSide(comparison, change, Side::Before));
        cells[1]->setText(formatSide(comparison, change, Side::After));
        cells[2]->setText(formatChange(comparison, change));
        cells[3]->setText(verdictOn(change));
        for (QLabel* cell : cells)
            cell->setToolTip(plainTooltip(describeChange(comparison, change)));
    }
}

}  // namespace ember
