#pragma once

#include "core/features/source/source_search.h"
#include "core/model/kept_code.h"
#include "core/query/filter/ownership.h"

namespace ember {

// Whose source text and instructions are kept. The numbers of sampled lines always are.
struct CodeToKeep {
    enum class Extent : std::uint8_t { None, Own, All };

    Extent extent = Extent::None;
    Ownership ownership;
    SourceSearch sources;
};

// What it takes to annotate the recording without its binaries. Of code that its input held, only what is wanted stays.
// Empty for a recording that knows only names.
Table<ModuleId, KeptModule> keepCode(const Recording& recording, const CodeToKeep& wanted, Progress& progress);

}  // namespace ember
