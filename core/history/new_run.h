#pragma once

#include "core/capture/plan/target.h"

namespace ember {

// A name in the history for a run of the target. Another process may still take it.
Path newRunFileFor(const Target& target);

// A run from just before it is recorded until it is in the history. Meanwhile no other process gets its name.
class NewRun {
public:
    // `wanted` is the file to record to; a name in the history may be changed. It asks git, so it is not for the GUI
    // thread.
    NewRun(const Target& target, const Path& wanted);
    ~NewRun();
    Q_DISABLE_COPY_MOVE(NewRun)

    const Path& recording() const { return m_recording; }
    const Path& path() const { return m_path; }  // in the history
    void keep();                                 // once the recording is in place

private:
    Path m_path;
    Path m_recording;
    bool m_isKept = false;
};

}  // namespace ember
