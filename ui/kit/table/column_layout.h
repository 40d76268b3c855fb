#pragma once

#include "ui/kit/table/table_model.h"

class QMenu;
class QTreeView;

namespace ember {

// Sizes, orders and hides the columns of a view of a TableModel, and remembers what the user changes, by the view's
// object name.
//
// The column that names the rows gets the width that the others leave. Where that is too little, the costs become
// narrow, and then the table scrolls sideways.
class ColumnLayout : public QObject {
    Q_OBJECT

public:
    static constexpr double defaultShareOfName = 0.42;

    ColumnLayout(QTreeView& view, const TableModel& model);

    void setShareOfName(double share) { m_shareOfName = share; }  // of the width, that it keeps in any case
    int nameColumn() const { return m_nameColumn; }

    // The model may only be reset within one of these, or the header's changes would count as the user's.
    void arrangeAround(const std::function<void()>& reset);
    void keepAround(const std::function<void()>& reset);
    void fitToView();
    void fillMenu(QMenu& menu);  // with a choice for each column

private:
    // The widths that we gave a column, unless the user has chosen one.
    struct Sizing {
        QString identity;
        int fitted = 0;
        int narrow = 0;
        int chosen = 0;
    };

    void arrange();
    bool isWanted(int column) const;
    void measure(int column);
    int excessOver(const char* usual, int column) const;
    int widthFor(int column) const;
    void restoreOrder();
    void storeOrder() const;
    void storeWidth(int column, int width);
    void restoreDefaults();
    QString settingOf(const char* group, const QString& title = {}) const;
    const TableColumn& columnAt(int column) const { return m_model->columns()[column]; }

    QTreeView* m_view;
    const TableModel* m_model;
    int m_nameColumn = 0;
    double m_shareOfName = defaultShareOfName;
    bool m_isArranging = false;     // so that the header's signals are not the user's doing
    std::vector<Sizing> m_sizings;  // one for each column
};

}  // namespace ember
