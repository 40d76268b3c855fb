#pragma once

namespace ember {

// What to read from debug information, beyond the names that symbols give.
struct DebugDetail {
    bool inlineFrames = true;
    bool sourceFiles = true;
    bool lines = false;
};

}  // namespace ember
