#pragma once

#include "core/features/compare/comparison.h"

#include <QWidget>

class QLabel;

namespace ember {

// The inspector's self and total cost of a function, before and after.
class ChangeGrid final : public QWidget {
    Q_OBJECT

public:
    ChangeGrid();

    void setContent(const Comparison& comparison, const CostChanges& changes);

private:
    std::array<std::array<QLabel*, 4>, 2> m_cells{};  // for self and total: before, after, change and verdict
};

}  // namespace ember
