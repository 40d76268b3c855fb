#pragma once

#include <QTreeView>

class QMenu;

namespace ember {

class CostModel;

// A list of costs. Ctrl+C copies its selected rows.
class CostView : public QTreeView {
    Q_OBJECT

public:
    // It takes the model. The name's column gets the width that the others leave.
    CostView(CostModel* model, int nameColumn);

    void setPlaceholder(const QString& text) { m_placeholder = text; }  // shown while there are no rows
    void selectRow(int row);
    std::optional<int> onlySelectedRow() const;

signals:
    void rowOpened(int row);  // by Enter or a double click
    // The receiver may add what applies to the row, ahead of copying.
    void menuOpening(QMenu& menu, int row);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString textOf(int row) const;
    void copyRows() const;

    CostModel* m_model;
    int m_nameColumn;
    QString m_placeholder;
};

}  // namespace ember
