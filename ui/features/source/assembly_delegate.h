#pragma once

#include "ui/features/source/assembly_model.h"
#include "ui/features/source/listing_delegate.h"

namespace ember {

// Also draws jump arrows. A loop's is bold and shades its rows; the current row's is boldest.
class AssemblyDelegate final : public ListingDelegate {
public:
    AssemblyDelegate(const AssemblyModel& model, QTableView& view) : ListingDelegate(model, view), m_model(&model) {}

private:
    void paintOther(QPainter& painter, const QRect& cell, const QModelIndex& index) const override;
    void paintArrow(QPainter& painter, const QRect& cell, int row, const Arrow& arrow, std::size_t lane) const;
    std::optional<Arrow> currentArrow() const;

    const AssemblyModel* m_model;
};

}  // namespace ember
