#pragma once

#include "core/features/events/event_spec.h"

#include <QTreeWidget>

namespace ember {

// The events to record, with their modifiers and groups as boxes to tick. Delete removes a row.
class ChosenEvents : public QTreeWidget {
    Q_OBJECT

public:
    enum Column : std::uint8_t { EventColumn, UserColumn, KernelColumn, PreciseColumn, GroupColumn };

    ChosenEvents();

    void add(const std::vector<EventSpec>& specs);
    void removeCurrent();
    std::vector<EventSpec> specs() const;

signals:
    void changed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void keepOneMode(QTreeWidgetItem* item, int column);
};

}  // namespace ember
