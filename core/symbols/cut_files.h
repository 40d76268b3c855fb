#pragma once

namespace ember {

// Binaries are read through memory maps, by us and by libdw, and a page past the end of a file that has been cut short
// raises SIGBUS. From the first call on, such a page reads as zeros instead.
void surviveCutFiles();

// Tells whether this thread has read such a page since the watch was made. What it has read is then worthless.
class CutFileWatch {
public:
    CutFileWatch();
    bool sawCut() const;

private:
    int m_before;
};

}  // namespace ember
