#pragma once

#include "core/jobs/workers.h"

namespace ember {

struct LoadOptions {
    bool inlineFrames = true;
    int workers = defaultWorkerCount();  // never changes a result
};

}  // namespace ember
