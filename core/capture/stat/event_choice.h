#pragma once

#include "core/capture/stat/count_settings.h"
#include "core/capture/stat/counting_machine.h"

namespace ember {

struct EventChoice {
    QStringList events;   // for -e
    QStringList metrics;  // for -M
};

// The user's events or the usual ones, with those for the details and the top-down breakdown. Throws an Error.
EventChoice chooseEvents(const CountSettings& settings, const CountingMachine& machine);

}  // namespace ember
