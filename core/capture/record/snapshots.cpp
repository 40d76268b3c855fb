#include "core/capture/record/snapshots.h"

#include "core/base/run_files.h"
#include "core/capture/cache/kept_files.h"
#include "core/capture/cache/remote_files.h"

namespace ember {
namespace {

RecordResult writeSnapshot(const Preflight& preflight, FlightWindow& window, const BuildIdsByPath& buildIds,
                           PauseLog pauses, Progress& progress) {
    const RecordSettings& settings = preflight.settings;
    const FlightWindow::Excerpt excerpt = window.excerpt();
    if (excerpt.records.blocks.empty())
        throw Error(Tr::tr("Nothing has been recorded yet."));
    const Path path = newRunFileLike(toPath(settings.sink.path));
    RecordingFile file(toQString(path), settings.target);
    StreamWriter writer(file, preflight);
    excerpt.records.write([&](std::string_view bytes) { writer.append(bytes); });
    writer.eraseSecrets();
    writer.seal(buildIds);
    file.commit();
    pauses.resume(PauseLog::now());
    pauses.setDropped(excerpt.dropped);
    pauses.appendTo(path, settings.target.host, progress);
    noteRecording(path, path);

    RecordResult result{.path = toQString(path)};
    result.warnIfShortened(excerpt);
    for (const QString& note :
         settings.target.host.isRemote() ? fetchRemoteFiles(settings.target.host, path, progress) : QStringList())
        result.warn("not-fetched", note);
    return result;
}

}  // namespace

void Snapshots::save(BuildIdsByPath buildIds, PauseLog pauses, Saved saved) {
    const auto deliver = [this, saved = std::move(saved)](const RecordResult& result) {
        saved(result);
        startNext();
    };
    whenIdle([this, deliver, buildIds = std::move(buildIds), pauses = std::move(pauses)] {
        m_job.start([preflight = m_preflight, window = m_window, buildIds, pauses](
                        Progress& progress) { return writeSnapshot(preflight, *window, buildIds, pauses, progress); },
                    deliver, [deliver](const QString& message) { deliver({.failure = message}); });
    });
}

void Snapshots::whenIdle(std::function<void()> done) {
    m_waiting.push_back(std::move(done));
    startNext();
}

void Snapshots::startNext() {
    while (!m_job.isRunning() && !m_waiting.empty()) {
        const std::function<void()> next = std::move(m_waiting.front());
        m_waiting.pop_front();
        next();
    }
}

}  // namespace ember
