#pragma once

#include "ui/state/session.h"

#include <QComboBox>

namespace ember {

// Chooses which of the recording's events the views show.
class EventSwitch : public QComboBox {
    Q_OBJECT

public:
    explicit EventSwitch(Session& session);

private:
    void listEvents(const Recording& recording);
};

}  // namespace ember
