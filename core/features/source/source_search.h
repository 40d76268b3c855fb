#pragma once

#include "core/base/file.h"

#include <vector>

namespace ember {

// Sources that were compiled below `from` now lie below `to`. An empty `from` stands for all relative paths.
struct SourceMapping {
    Path from;
    Path to;

    // From `FROM=TO`. Throws an Error for anything else.
    static SourceMapping parse(std::string_view text);
    // Infers a mapping from a file compiled as `recorded` and now at `found`, by removing their common suffix.
    static SourceMapping between(const Path& recorded, const Path& found);

    std::string text() const { return from.native() + '=' + to.native(); }
    bool operator==(const SourceMapping&) const = default;
};

// Where the user says that the sources are.
struct SourceSearch {
    Path sysroot;
    std::vector<SourceMapping> mappings;

    // Candidate paths, best first and unchecked: by the mappings in order, below the sysroot, as recorded, and from the
    // module's folder. Each is tried as written and normalized, since the folder before a `..` may be a link, or gone.
    std::vector<Path> candidatesFor(const Path& recorded, const Path& module) const;
    bool operator==(const SourceSearch&) const = default;
};

}  // namespace ember
