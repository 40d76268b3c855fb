#pragma once

#include "ui/features/source/listing_model.h"

#include <QStyledItemDelegate>

class QTableView;

namespace ember {

// Paints a line of code in a cell, with its colours, and highlights what is `sought`.
void paintCodeText(QPainter& painter, const QRect& cell, const CodeText& text, const QString& sought = {});

// Paints the cells of a ListingModel: costs on a heat colour, and code with syntax highlighting.
class ListingDelegate : public QStyledItemDelegate {
public:
    static constexpr int padding = 6;

    ListingDelegate(const ListingModel& model, QTableView& view);

    static int costWidth(const QFontMetrics& metrics, const QString& amount);  // if empty, of the share alone

    void setSought(const QString& text) { m_sought = text; }
    // The function whose name is at `x`, from the left of the row's text cell.
    std::optional<FunctionId> linkAt(int row, int x) const;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    // A cell that holds neither a cost nor code.
    virtual void paintOther(QPainter& painter, const QRect& cell, const QModelIndex& index) const;
    const QTableView& view() const { return *m_view; }

private:
    void paintCost(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const;

    const ListingModel* m_model;
    const QTableView* m_view;
    QString m_sought;
};

}  // namespace ember
