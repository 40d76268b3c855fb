#pragma once

#include "core/capture/descendants.h"
#include "core/capture/record_plan.h"

#include <QDateTime>
#include <QProcess>
#include <QTimer>

#include <functional>

namespace ember {

struct RecordResult {
    QString path;       // of the recording; empty if there is none
    QString failure;    // why there is none
    QStringList notes;  // what to know before trusting it: the program failed, or hardly ran
};

// One run of `perf record`. Neither perf nor the program outlives it. Callbacks run in the owner's event loop.
class Recorder {
public:
    struct Callbacks {
        // What the program and perf print. Without this, they share our terminal.
        std::function<void(const QByteArray& text)> printed;
        std::function<void(const RecordResult& result)> finished;
    };

    // Starts recording, or throws an Error that says why it cannot.
    Recorder(const RecordSettings& settings, const PerfAccess& access, Callbacks callbacks);
    ~Recorder();
    Q_DISABLE_COPY_MOVE(Recorder)

    // Asks the program to end, and kills it if it has not soon after. perf is left to finish the file.
    void stop();

    std::uint64_t bytesWritten() const;

private:
    void launch(const QString& perf, const QStringList& arguments);
    void finishIfAllEnded();
    RecordResult result() const;
    QString programFate() const;
    bool hasNewOutput() const;

    Callbacks m_callbacks;
    QString m_output;
    QDateTime m_previousOutputTime;  // perf leaves an earlier recording in place if it fails early
    Descendants m_stopped;
    bool m_isStopping = false;
    QTimer m_grace;
    QProcess m_perf;
};

}  // namespace ember
