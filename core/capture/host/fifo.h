#pragma once

#include "core/base/file.h"
#include "core/capture/host/crash_cleanup.h"

#include <QSocketNotifier>

#include <functional>

namespace ember {

// A named pipe, held open at both ends so that other processes may open and close it. Removed if we created it.
class Fifo {
public:
    // Throws an Error if the path is something else, or cannot be made.
    explicit Fifo(const QString& path);
    Fifo(const TemporaryFolder& folder, const QString& name);
    ~Fifo();
    Q_DISABLE_COPY_MOVE(Fifo)

    const QString& path() const { return m_path; }
    void write(const QByteArray& bytes) const;  // what does not fit is dropped
    void onData(std::function<void(const QByteArray& data)> take);
    void readAll();  // reads what is there now, without the event loop
    void onLine(std::function<void(const QByteArray& line)> take);

private:
    QString m_path;
    bool m_isOwn;
    std::optional<CrashCleanup> m_cleanup;
    File m_file;
    std::function<void(const QByteArray&)> m_take;
    QByteArray m_unfinishedLine;
    QSocketNotifier m_notifier{QSocketNotifier::Read};
};

}  // namespace ember
