#include "core/base/tr.h"
#include "core/capture/host/shell_words.h"
#include "core/capture/host/supervisor.h"
#include "core/capture/plan/program_environment.h"
#include "core/capture/record/perf_process.h"

#include <QProcess>

#include <csignal>

namespace ember {
namespace {

// perf streams to ssh's output, and takes its commands from ssh's input; it answers among its messages.
// The end of that input means stop, so a dropped connection stops it too.
// - Both outputs pass a relay that goes on reading when ssh has gone: perf would die of a broken pipe without ending
//   the program.
// - A daemon that the program leaves holds the messages open, and the counts too, so their relays are ended in time.
// - What the program starts is known by a variable that it inherits, even once its parent has gone.
// - The commands are written through a descriptor of their own, since perf makes the one that it reads non-blocking.
// %1 is the seconds that the program has to end, %2 prepares for it, %3 is perf's command line, %4 marks its
// status, %5 is the signal on which it writes what it has, and %6 says whether the program inherits the stream.
constexpr auto recording = R"sh(
work=$(mktemp -d) && mkfifo "$work/control" "$work/stream" "$work/messages" || exit 1
below() {
    for child in $(cat /proc/[0-9]*/stat | sed -n "s/^\([0-9]*\) (.*) . $1 .*/\1/p"); do echo $child; below $child; done
}
marked() { grep -l "EMBERSCOPE_RUN=$work" /proc/[0-9]*/environ | cut -d/ -f3; }
relay() { cat || cat >/dev/null; }
relay <"$work/stream" &
stream=$!
relay <"$work/messages" >&2 &
relays=$!
exec 3<>"$work/control" 4<&0 6>&2 2>/dev/null
{
    cat
    until [ -s "$work/pid" ]; do sleep 1; done
    perf=$(cat "$work/pid")
    launched=$({ below $perf; marked; } | sort -u | grep -vx $perf)
    trap '' TERM
    kill -%5 $perf
    [ -z "$launched" ] || kill $launched
    sleep %1
    kill -KILL $launched $(marked | grep -vx $perf)
} <&4 >"$work/control" 3<&- 6>&- &
stopper=$!
(
    exec >"$work/stream" 2>"$work/messages" 4<&- 6>&-
    export EMBERSCOPE_RUN="$work"
    %2 && exec sh -c 'echo $$ >"$0"; exec "$@"' "$work/pid" %3
)
status=$?
kill $stopper
if %6; then relays="$relays $stream"; else wait $stream; fi
{
    sleep %1
    trap '' TERM
    for relay in $relays; do kill $relay $(below $relay); done
} >/dev/null 6>&- &
wait $relays
kill $!
left=$(for id in $(marked); do printf '\t%s (%s)' "$(tr -d '\t\n' </proc/$id/comm)" $id; done)
rm -r "$work"
printf '%s\n' "%4$status$left" >&6
)sh";

constexpr auto statusMark = "-- emberscope status ";

class RemotePerf final : public PerfProcess {
public:
    RemotePerf(const PerfCommand& command, Callbacks callbacks) : PerfProcess(command, std::move(callbacks)) {
        const RecordSettings& settings = command.settings;
        QStringList words = command.words + (isCounting() ? QStringList{"--log-fd", "5"} : QStringList{"-o", "-"});
        if (command.isSteered)
            words << "--control" << "fd:3,2";
        if (!command.program.isEmpty())
            words << (isCounting() ? optionsForFate(">&5") : QStringList()) << "--" << programWords();
        const QString line = joinWords(words) + " <" +
                             joinWords({settings.input.isEmpty() ? "/dev/null" : settings.input}) +
                             (isCounting() ? " 5>&1 >&2" : "");
        QString enter = joinWords({"cd", "--", settings.folder.isEmpty() ? "." : settings.folder});
        if (!command.environment.isEmpty())
            enter += " && " + joinWords({"export", environmentCarrier + ('=' + packEnvironment(command.environment))});

        QObject::connect(&m_ssh, &QProcess::readyReadStandardOutput, [this] { readStream(); });
        QObject::connect(&m_ssh, &QProcess::readyReadStandardError,
                         [this] { print(m_statusMark.pass(m_answerMark.pass(m_ssh.readAllStandardError()))); });
        QObject::connect(&m_ssh, &QProcess::finished, [this] { finish(); });
        m_host.startScript(m_ssh,
                           QString(recording).arg(QString::number(timeToEnd.count()), enter, line, statusMark,
                                                  isCounting() ? "INT" : "TERM", isCounting() ? "true" : "false"));
    }

    ~RemotePerf() override {
        m_ssh.disconnect();
        m_ssh.kill();
        m_ssh.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(RemotePerf)

    void stop() override {
        m_isStopping = true;
        m_ssh.closeWriteChannel();
    }

private:
    // Until the script runs, the shell would take commands for more of it.
    void send(const QByteArray& lines) override {
        m_unsent += lines;
        if (m_isRunning && !m_isStopping)
            m_ssh.write(std::exchange(m_unsent, {}));
    }

    void readStream() {
        QByteArray data = std::exchange(m_greeting, {}) + m_ssh.readAllStandardOutput();
        if (!m_isRunning) {
            const qsizetype mark = data.indexOf(Host::outputMark);
            m_isRunning = mark >= 0;
            if (!m_isRunning) {
                m_greeting = data.right(qsizetype(qstrlen(Host::outputMark)));
                return;
            }
            data.remove(0, mark + qsizetype(qstrlen(Host::outputMark)));
            send({});
        }
        if (isCounting())
            takeCounts(data);
        else if (!data.isEmpty())
            callbacks().streamed(data);
    }

    // A shell gives a signal as 128 more than its number.
    void finish() {
        constexpr int signalBase = 128;
        print(m_statusMark.takeRest() + m_answerMark.takeRest());
        const int status = m_report.value(0).toInt();
        const bool isSignal = status > signalBase && status <= signalBase + SIGSYS;
        if (!m_isRunning)
            end({.failure = m_host.describeFailure(lastWords())});
        else if (m_report.isEmpty())
            end({.failure = Tr::tr("The connection to %1 was lost.").arg(m_host.destination)});
        else if (command().program.isEmpty() || m_isStopping)
            end({});
        else
            end(endingOfProgram(isSignal ? status - signalBase : status, isSignal, m_report.mid(1)));
    }

    const Host& m_host = command().settings.host;
    bool m_isRunning = false;
    bool m_isStopping = false;
    QByteArray m_greeting;  // the end of what the login has printed
    QByteArray m_unsent;
    QStringList m_report;  // perf's status, then the processes that are left
    MarkFilter m_answerMark{QByteArray("ack\n") + '\0', {}, [this](const QByteArray&) { takeAcknowledgement(); }};
    MarkFilter m_statusMark{statusMark, "\n", [this](const QByteArray& line) { m_report = QString(line).split('\t'); }};
    QProcess m_ssh;
};

}  // namespace

std::unique_ptr<PerfProcess> startRemotePerf(const PerfCommand& command, PerfProcess::Callbacks callbacks) {
    return std::make_unique<RemotePerf>(command, std::move(callbacks));
}

}  // namespace ember
