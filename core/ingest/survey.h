#pragma once

#include "core/symbols/sources/local_code.h"

namespace ember {

// What a recording needs of the machine that it was made on.
struct Survey {
    std::vector<ModuleClues> modules;  // those in its stacks, as far as they can be unwound yet
    KernelClues kernel;
    RecordingSite site;
    std::string architecture;
};

// Reads a perf.data file without keeping its samples or naming anything.
Survey surveyRecording(const Path& path, Progress& progress);

}  // namespace ember
