#pragma once

#include "core/base/file.h"
#include "core/capture/record/build_watcher.h"
#include "core/capture/record/record_source.h"
#include "core/capture/record/recording_file.h"
#include "core/capture/record/sliding_stream.h"
#include "core/jobs/latest_job.h"
#include "core/model/recording.h"

#include <QTimer>

namespace ember {

// The last seconds of a running perf, as one Recording after another. Callbacks run in the owner's event loop.
class LiveProfile {
public:
    struct Pace {
        std::chrono::milliseconds refresh{1000};
        std::chrono::milliseconds window{10'000};
    };

    struct Callbacks {
        std::function<void(const Recording& recording)> refreshed;  // without inlined frames, which take too long
        std::function<void(const QString& failure)> ended;          // after a last refresh; empty if all went well
    };

    // Throws an Error that says why it cannot start.
    LiveProfile(const Preflight& preflight, Pace pace, Callbacks callbacks);

    // While it is frozen, the window slides on unseen.
    void setFrozen(bool isFrozen) { m_isFrozen = isFrozen; }
    bool isFrozen() const { return m_isFrozen; }
    void setWindow(std::chrono::milliseconds window);
    void stop();

    // Once it has ended: what became of the program. Empty if there is nothing to tell.
    const QStringList& notes() const { return m_notes; }

    // Writes the latest refresh as a perf.data, and commits it. Throws an Error.
    void save(RecordingFile& file) const;
    void save(const Path& path) const;

private:
    struct Reader;

    void begin();
    void flush();
    void refresh();
    void show(const SlidingStream::Pieces& pieces);
    void end(const RunEnding& ending);

    Callbacks m_callbacks;
    RecordSettings m_settings;
    Pace m_pace;
    SlidingStream m_stream{1};
    SlidingStream::Pieces m_shown;
    std::shared_ptr<Reader> m_reader;
    bool m_isFrozen = false;
    bool m_isStopping = false;
    bool m_isFlushing = false;
    QStringList m_notes;
    QString m_failure;                // of a load
    std::optional<QString> m_ending;  // once perf has ended
    std::optional<BuildWatcher> m_builds;
    QTimer m_ticks;
    LatestJob m_loading;
    std::unique_ptr<RecordSource> m_source;
};

}  // namespace ember
