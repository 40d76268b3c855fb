// What recording, health and Source need to know of the JVM, beyond its `Runtime`.
#pragma once

#include "core/base/file.h"

#include <vector>

namespace ember {

// See app/jvm_agent.
QString jvmAgentPath();
// The option that loads it as a JVM starts.
QString jvmAgentOption();

// Whether this is one of the stubs that stand in for the frames of a virtual thread that are still on the heap.
inline bool resumesVirtualThread(std::string_view function) {
    return function.starts_with("JVM:cont_") || function.starts_with("JVM:Cont ");
}

// The jar's path, if a package manager or a build tool has put it there as a dependency; else empty. `location` is the
// path of a class's code source, which is a URL.
std::string installedJarAt(std::string_view location);

// A class file gives its source's path only from the package's root, as in `org/app/Main.java`. These are the places
// below the working directory where Maven, Gradle and plain projects keep it. Empty for other kinds of path.
std::vector<Path> jvmSourceCandidates(const Path& recorded);

}  // namespace ember
