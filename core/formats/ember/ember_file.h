// Our own format: a whole recording, which opens anywhere without its binaries. See docs/file-formats.md.
#pragma once

#include "core/base/input.h"
#include "core/features/flame/view_state.h"
#include "core/features/source/code_embedding.h"
#include "core/ingest/load_options.h"

namespace ember {

bool looksLikeEmber(Bytes start);
Recording readEmber(Input input, const LoadOptions& options, Progress& progress);

struct SaveOptions {
    CodeToEmbed code;
    std::optional<SavedView> view;
};

std::string encodeEmber(const Recording& recording, const SaveOptions& options, Progress& progress);

}  // namespace ember
