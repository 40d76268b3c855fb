#pragma once

#include "core/features/source/source_search.h"
#include "core/model/embedded_code.h"
#include "core/query/filter/ownership.h"

namespace ember {

// Whose source text and instructions are embedded. The numbers of sampled lines always are.
struct CodeToEmbed {
    enum class Extent : std::uint8_t { None, Own, All };

    Extent extent = Extent::None;
    Ownership ownership;
    SourceSearch sources;
};

// Collects what is needed to annotate the recording without its binaries. Code that was already embedded stays only if
// it is wanted. Empty for a recording that has only function names.
Table<ModuleId, EmbeddedModule> embedCode(const Recording& recording, const CodeToEmbed& wanted, Progress& progress);

}  // namespace ember
