#pragma once

#include "ui/state/session.h"

#include <QComboBox>

namespace ember {

// Chooses which of the recording's events the views show.
class EventPicker : public QComboBox {
    Q_OBJECT

public:
    explicit EventPicker(Session& session);

private:
    void listEvents(const Recording& recording);
};

}  // namespace ember
