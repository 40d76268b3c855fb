#pragma once

#include "ui/kit/drop_down.h"
#include "ui/session/session.h"

namespace ember {

// Chooses which of the recording's events the views show.
class EventSwitch : public DropDown {
    Q_OBJECT

public:
    explicit EventSwitch(Session& session);

private:
    void listEvents(const Recording& recording);
};

}  // namespace ember
