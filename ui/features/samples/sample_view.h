#pragma once

#include <QTableView>

class QMenu;

namespace ember {

class SampleModel;

// The table of samples, of which one can be selected. Unlike a TableView, it lays out no row that is off screen.
class SampleView : public QTableView {
    Q_OBJECT

public:
    explicit SampleView(SampleModel* model);  // takes ownership of the model

    std::optional<int> selectedRow() const;
    void goTo(int row);

signals:
    void rowOpened(int row);  // by Enter or a double click
    // The receiver may add actions for the row, above Copy.
    void menuOpening(QMenu& menu, int row);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void sizeColumns();
    void copyRow() const;

    SampleModel* m_model;
};

}  // namespace ember
