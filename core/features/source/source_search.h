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
    // What it teaches that the file compiled as `recorded` is now `found`: the two without their common end.
    static SourceMapping between(const Path& recorded, const Path& found);

    std::string text() const { return from.native() + '=' + to.native(); }
    bool operator==(const SourceMapping&) const = default;
};

// Where the user says that the sources are.
struct SourceSearch {
    Path sysroot;
    std::vector<SourceMapping> mappings;

    // Best first, and unchecked: by the mappings in their order, below the sysroot, as recorded,
    // and from the folder of the module that names it.
    // Each is tried as it is spelled and in normal form, since a folder that `..` leaves may be a link, or gone.
    std::vector<Path> candidatesFor(const Path& recorded, const Path& module) const;
    bool operator==(const SourceSearch&) const = default;
};

}  // namespace ember
