// What filling the cache and clearing it must agree on.
#pragma once

#include "core/symbols/search_paths.h"

#include <set>

namespace ember {

// In a run's folder. Its entries end in NUL: build ids, and the absolute paths of recordings.
constexpr auto manifestName = "manifest";
// In a build's folder. Without it, a recording that has no manifest may need the build.
constexpr auto evictableMarkName = "evictable";

// It exists if files were added since the limit was last checked.
inline Path growthFlag() {
    return cacheFolder() / "grown";
}

inline Path entryInPerfCache(const std::string& buildId) {
    return perfCacheFolder() / ".build-id" / buildId.substr(0, 2) / buildId.substr(2);
}

// Each names a run's folder. An archive of repeated runs has several, and what is no recording has none.
std::set<Nanoseconds> startTimesIn(const Path& recording);

}  // namespace ember
