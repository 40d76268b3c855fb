#pragma once

#include "core/capture/plan/preflight.h"
#include "core/capture/record/recording_file.h"
#include "core/model/recording.h"

#include <QThread>

namespace ember {

struct WindowRecords;

// The last seconds of a running recorder, as one Recording after another. A thread of its own reads the records, and a
// background job ingests them. Callbacks run in the owner's event loop.
class LiveProfile {
public:
    struct Pace {
        std::chrono::milliseconds refresh{1000};
        std::chrono::milliseconds window{10'000};
    };

    struct Callbacks {
        std::function<void(const Recording& recording)> refreshed;
        std::function<void(const QString& failure)> ended;  // after a last refresh; empty if all went well
    };

    // Throws an Error that says why it cannot start.
    LiveProfile(const Preflight& preflight, Pace pace, Callbacks callbacks);
    ~LiveProfile();
    Q_DISABLE_COPY_MOVE(LiveProfile)

    // While it is frozen, the window keeps sliding but no snapshot is delivered.
    void setFrozen(bool isFrozen) { m_isFrozen = isFrozen; }
    bool isFrozen() const { return m_isFrozen; }
    void setWindow(std::chrono::milliseconds window) { m_window = window; }
    void stop();

    // After the end: notes on how the program exited, if any.
    const QStringList& notes() const { return m_notes; }

    // Writes the latest refresh as a perf.data, and commits it. Throws an Error.
    void save(RecordingFile& file) const;
    void save(const Path& path) const;

private:
    class Reader;

    const Callbacks m_callbacks;
    const Preflight m_preflight;
    std::atomic<std::chrono::milliseconds> m_window;
    std::atomic<bool> m_isFrozen = false;
    std::shared_ptr<const WindowRecords> m_shown;
    QStringList m_notes;
    QObject m_mailbox;
    std::unique_ptr<QThread> m_thread;
    Reader* m_reader = nullptr;  // lives in the reader thread
};

}  // namespace ember
