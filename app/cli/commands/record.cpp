#include "app/cli/capture_options.h"
#include "app/cli/command.h"
#include "app/cli/interruption.h"
#include "app/cli/repeated_recording.h"
#include "app/cli/terminal.h"
#include "core/capture/host/shell_words.h"
#include "core/capture/plan/past_setups.h"
#include "core/capture/record/recorder.h"
#include "core/features/memory/memory_report.h"
#include "core/history/new_run.h"
#include "core/history/run_history.h"
#include "core/query/error_text.h"
#include "core/table/units.h"

#include <QEventLoop>
#include <QFileInfo>

namespace ember {
namespace {

std::vector<UnsupportedOption> unsupportedPerfOptions() {
    return {{"-u,--uid,--filter,--exclude-perf,-j,--branch-filter,-I,--intr-regs,--user-regs,-r,--realtime,--synth,--"
             "affinity,"
             "--mmap-flush,--aio,--max-size,--off-cpu,--namespaces,--vmlinux,--buildid-all,--per-thread,--overwrite,--"
             "phys-data",
             "--perf-arg=OPTION"},
            {"--group", "-e '{a,b}'"},
            {"--switch-output", "--last SECONDS"},
            {"-S,--snapshot,--timestamp-filename,--threads,--kcore,-n,--no-samples", ""}};
}

void reportSnapshot(const RecordResult& snapshot) {
    for (const Diagnostic& warning : snapshot.warnings)
        printWarning(warning.message());
    if (snapshot.path.isEmpty())
        printWarning(snapshot.failure);
    else
        printNote(Tr::tr("Saved. To open it, run: %1").arg(joinWords({"emberscope", snapshot.path})));
}

RecordResult recordOnce(const Preflight& preflight) {
    const RecordSettings& settings = preflight.settings;
    QEventLoop loop;
    RecordResult result;
    Interruption interruption;
    Recorder recorder(preflight, {.finished =
                                      [&](const RecordResult& outcome) {
                                          result = outcome;
                                          loop.quit();
                                      },
                                  .snapshotSaved = reportSnapshot});
    interruption.onSignal([&] { recorder.stop(); });
    if (recorder.takesSnapshots()) {
        interruption.onUserSignal([&] { recorder.takeSnapshot(); });
        printNote(Tr::tr("To save a snapshot, run: %1")
                      .arg(QString("kill -USR2 %1").arg(QCoreApplication::applicationPid())));
    }
    if (settings.target.command.isEmpty() && !settings.timing.duration)
        printNote(Tr::tr("Recording. Press Ctrl-C to stop."));
    loop.exec();
    return result;
}

void reportHeap(const HeapTotals& totals, const QString& shownPath) {
    if (totals.sampledEvery > 0 && totals.allocations == 0)
        printWarning(explainMissedAllocations() + ' ' + adviceOnMissedAllocations());
    else
        printNote(summarizeHeap(totals) + ' ' +
                  Tr::tr("To list its owners, run: %1").arg(joinWords({"emberscope-cli", "memory", shownPath})));
}

class RecordCommand : public Command {
public:
    Syntax syntax() override {
        Syntax syntax{.options = options(),
                      .unsupportedOptions = unsupportedPerfOptions(),
                      .examples = {"record ./my-program --its-option", "record -F 4000 -g -o build.data -- make -j8",
                                   "record -p 1234 --duration 10", "record -a sleep 1",
                                   "record -D -1 --control fifo:ctl ./server", "record -p 1234 --last 30",
                                   "record --repeat 10 --warmup 1 ./my-program", "record --ssh pi@board ./sensor"}};
        m_capture.declare(syntax);
        return syntax;
    }

    void run() override {
        RecordSettings settings = m_capture.finish();
        if (settings.target.isEmpty())
            throw UsageError(Tr::tr("Specify a program to record, or use -p PID or -a."));
        if (settings.control.startsPaused && settings.control.commandFifo.isEmpty())
            throw UsageError(
                Tr::tr("-D -1 starts paused, with no way to enable recording. Add “--control fifo:PATH”."));
        if (const QString objection = whyNotRepeatable(settings); settings.repeats.areWanted() && !objection.isEmpty())
            throw UsageError(objection);
        std::optional<NewRun> entry;
        if (m_addsToHistory && !m_isDryRun) {
            entry.emplace(settings.target, m_hasOutput ? toPath(settings.sink.path) : newRunFileFor(settings.target));
            settings.sink.path = toQString(entry->recording());
        }
        const Preflight preflight = passPreflight(settings);
        if (m_isDryRun) {
            if (preflight.plan.ownRequest)
                printNote(introduceCommandLine(preflight.plan));
            printResult(commandLineOf(preflight.plan, settings) + '\n');
            return;
        }

        const RecordResult result =
            settings.repeats.areWanted()
                ? recordRepeatedly({preflight}, Repeater::Plan::of(settings), ProgramStreams::Shared).front()
                : recordOnce(preflight);
        if (result.path.isEmpty())
            throw Error(result.failure);
        for (const Diagnostic& warning : result.warnings)
            (warning.severity == Severity::Note ? printNote : printWarning)(warning.message());
        if (entry) {
            entry->keep();
            if (const std::optional<Diagnostic> warning = warningOnSize(listRuns()))
                printWarning(warning->message());
        }
        printNoteOnStackCopies(preflight.plan);
        const bool isInPlace = QFileInfo(result.path) == QFileInfo(settings.sink.path);
        const QString shownPath = isInPlace ? settings.sink.path : result.path;
        if (result.heap && !settings.repeats.areWanted())
            reportHeap(*result.heap, shownPath);
        printNote(Tr::tr("Recorded %1 with %2. To open it, run: %3")
                      .arg(formatBytes(QFileInfo(result.path).size()),
                           preflight.plan.ownRequest ? Tr::tr("Emberscope’s built-in recorder") : "perf",
                           joinWords({"emberscope", shownPath})));
    }

private:
    std::vector<Option> options() {
        RecordSettings& settings = m_capture.settings;
        std::vector<Option> own{
            {"-D,--delay", "MS", Tr::tr("Start recording after MS milliseconds; -1 starts paused"),
             [this](Word word) { takeDelay(parseInteger(word, -1)); }},
            {"--control", "fifo:CTL[,ACK]",
             Tr::tr("Read the commands enable, disable, snapshot and stop from this FIFO, one per line"),
             [this](Word word) { takeControl(exactText(word)); }},
            {"--last", "SECONDS", Tr::tr("Keep only the last SECONDS; SIGUSR2 saves a snapshot while recording"),
             [&settings](Word word) { settings.sink.last = parseSeconds(word); }},
            {"-b,--branch-any", "", Tr::tr("Also record the branch stack (the last branches before each sample)"),
             setTo(settings.sampling.recordsBranches, true)},
            {"--switch-events", "",
             Tr::tr("Record context switches (default: on, but off system-wide unless --question is waiting)"),
             setTo(settings.sampling.recordsSwitches, true)},
            {"--no-switch-events", "", Tr::tr("Do not record context switches"),
             setTo(settings.sampling.recordsSwitches, false)},
            {"-z", "", Tr::tr("Compress the recording"), setTo(settings.sink.compressionLevel, 1)},
            {"--compression-level", "1-22", Tr::tr("Compression level"),
             [&settings](Word word) { settings.sink.compressionLevel = parseInteger(word, 1, 22); }},
            {"-k,--clockid", "CLOCK", Tr::tr("Clock for sample timestamps (default: mono)"),
             [&settings](Word word) { settings.sampling.clock = exactText(word); }},
            {"-o,--output", "FILE", Tr::tr("Output file; an existing file is kept as .old (default: perf.data)"),
             [this](Word word) { takeOutput(exactText(word)); }},
            repeatOption(settings.repeats.runs,
                         Tr::tr("Record N runs into one file, so that a comparison sees how much they vary")),
            warmUpOption(settings.repeats.warmUps, 0),
            {"--history", "", Tr::tr("Keep the run in the history that the GUI and “runs” list"),
             setTo(m_addsToHistory, true)},
            {"--again", "", Tr::tr("Start from the settings of the last recording made in the GUI"),
             [this](Word) { takeLastSetup(); }},
            {"--dry-run", "", Tr::tr("Only run the checks and print the closest equivalent perf command"),
             setTo(m_isDryRun, true)}};
        for (const QString names :
             {"-d,--data",    "-s,--stat",       "-T,--timestamp",        "-P,--period",       "-R,--raw-samples",
              "-W,--weight",  "-i,--no-inherit", "-N,--no-buildid-cache", "-B,--no-buildid",   "-q,--quiet",
              "-v,--verbose", "--all-user",      "--all-kernel",          "--user-callchains", "--kernel-callchains",
              "--sample-cpu", "--buildid-mmap",  "--no-bpf-event",        "--no-buffering",    "--strict-freq"}) {
            own.push_back({names.toStdString(), "", Tr::tr("Same as in perf"),
                           [&settings, names](Word) { settings.perfArguments << names.section(',', -1); }});
        }
        return own;
    }

    void takeLastSetup() {
        const QList<RecordSettings> setups = pastSetups();
        if (setups.isEmpty())
            throw Error(Tr::tr("Nothing has been recorded in the GUI yet."));
        if (m_capture.settings != RecordSettings())
            throw UsageError(Tr::tr("--again must come before options that change the settings."));
        m_capture.startFrom(setups.front());
        m_capture.settings.sink.path = Sink().path;
    }

    void takeDelay(int milliseconds) {
        m_capture.settings.control.startsPaused = milliseconds < 0;
        m_capture.settings.timing.delay =
            milliseconds > 0 ? std::optional(std::chrono::milliseconds(milliseconds)) : std::nullopt;
    }

    void takeControl(const QString& word) {
        const QStringList paths = word.mid(word.indexOf(':') + 1).split(',');
        if (!word.startsWith("fifo:") || paths.size() > 2 || paths.contains(QString()))
            throw UsageError(Tr::tr("Invalid value “%1”: expected fifo:CTL or fifo:CTL,ACK.").arg(word));
        m_capture.settings.control.commandFifo = paths.front();
        m_capture.settings.control.ackFifo = paths.value(1);
    }

    void takeOutput(const QString& path) {
        if (path.isEmpty())
            throw UsageError(Tr::tr("Cannot record to “%1”: the output must be a regular file.").arg(path));
        m_capture.settings.sink.path = path;
        m_hasOutput = true;
    }

    CaptureOptions m_capture;
    bool m_hasOutput = false;
    bool m_addsToHistory = false;
    bool m_isDryRun = false;
};

}  // namespace

const CommandEntry recordEntry{
    "record", QT_TRANSLATE_NOOP("ember::Tr", "Record a profile of a program, a running process or the whole system"),
    makeCommand<RecordCommand>};

}  // namespace ember
