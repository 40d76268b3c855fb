#pragma once

#include <QTableView>

class QMenu;

namespace ember {

// A view of very many rows of one height. Unlike a TableView, it lays out no row that is off screen.
class RowView : public QTableView {
    Q_OBJECT

public:
    virtual void goTo(int row) = 0;

signals:
    void rowOpened(int row);  // by Enter or a double click
    // The receiver may add actions for the row, above the view's own.
    void menuOpening(QMenu& menu, int row);

protected:
    RowView(QAbstractItemModel* model, int rowHeight);  // takes ownership of the model

    virtual void copy() const = 0;
    virtual void fillMenu(QMenu& menu) = 0;

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
};

}  // namespace ember
