#pragma once

namespace ember {

// We and libdw read binaries through mmap, and a page past the end of a truncated file raises SIGBUS. After the first
// call, such a page reads as zeros instead.
void surviveTruncatedFiles();

// Detects whether this thread has read such a page since construction, in which case its results are invalid.
class TruncationWatch {
public:
    TruncationWatch();
    bool sawTruncation() const;

private:
    int m_before;
};

}  // namespace ember
