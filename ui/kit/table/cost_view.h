#pragma once

#include <QTreeView>

#include <map>
#include <set>

class QMenu;

namespace ember {

class CostModel;

// A list of costs. Ctrl+C copies its selected rows.
class CostView : public QTreeView {
    Q_OBJECT

public:
    static constexpr double usualShareOfName = 0.42;

    // It takes the model. The name's column gets the width that the others leave. Where that is too little, the costs
    // become narrow, and then the table scrolls sideways.
    CostView(CostModel* model, int nameColumn);

    void setPlaceholder(const QString& text) { m_placeholder = text; }  // shown while there are no rows
    void setShareOfName(double share) { m_shareOfName = share; }        // of the width, that it keeps in any case
    // A column that the user can show or hide, which is remembered. One that does not apply is hidden.
    void offerColumn(int column, bool applies, bool isShownAtFirst = true);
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
    void updateGeometries() override;

private:
    void fitName();
    int roomForName() const;
    void setCostsNarrow(bool areNarrow);
    void addColumnChoices(QMenu& menu);
    QString settingOf(int column) const;
    QString textOf(int row) const;
    void copyRows() const;

    CostModel* m_model;
    int m_nameColumn;
    QString m_placeholder;
    double m_shareOfName = usualShareOfName;
    bool m_isFitting = false;
    std::set<int> m_offered;
    std::map<int, int> m_narrowed;  // the width that each got
};

}  // namespace ember
