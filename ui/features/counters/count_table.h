#pragma once

#include "ui/features/counters/count_view.h"

#include <QTreeView>

namespace ember {

class ColumnChooser;

// A run's figures and counts under headings, each with its explanation.
class CountTable : public QTreeView {
    Q_OBJECT
public:
    enum Column : std::uint8_t { Title, Scope, Before, Value, Change, Confidence, Spread, Rate, Meaning, ColumnCount };

    CountTable();

    void setContent(const CountView& view);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;

    Model* m_model;
    ColumnChooser* m_columns;
};

}  // namespace ember
