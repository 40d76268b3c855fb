#include "app/cli/command.h"
#include "app/cli/interruption.h"
#include "app/cli/option_values.h"
#include "app/cli/terminal.h"
#include "core/capture/recorder.h"
#include "core/capture/shell_words.h"
#include "core/present/units.h"

#include <QEventLoop>

#include <cmath>

namespace ember {
namespace {

std::vector<LackedOption> lackedPerfOptions() {
    std::vector<LackedOption> lacked;
    for (const char* names :
         {"-a,--all-cpus,-p,--pid,-t,--tid,-u,--uid,-C,--cpu,-G,--cgroup,-D,--delay,-j,--branch-filter,-d,--data",
          "-b,--branch-any,--no-buffering,--mmap-flush,--phys-data,--timestamp-filename,--dry-run,--synth,--affinity",
          "-s,--stat,-T,--timestamp,-P,--period,-R,--raw-samples,-W,--weight,-I,--intr-regs,-S,--snapshot",
          "-i,--no-inherit,-n,--no-samples,-N,--no-buildid-cache,-B,--no-buildid,-r,--realtime,-q,--quiet,-v,--verbose",
          "--switch-events,--sample-cpu,--filter,--exclude-perf,--all-user,--all-kernel,--user-callchains,--control",
          "--kernel-callchains,--buildid-mmap,--buildid-all,--threads,--per-thread,--off-cpu,--switch-output,--aio",
          "--overwrite,--namespaces,--max-size,--no-bpf-event,--strict-freq,--user-regs,--group,--kcore,--vmlinux"})
        lacked.push_back({names, {}});
    return lacked;
}

class RecordCommand : public Command {
public:
    Syntax syntax() override {
        return {.operands = "[--] PROGRAM [ARGUMENT...]",
                .options = options(),
                .lackedOptions = lackedPerfOptions(),
                .takeOperand = [this](const std::string& word) { m_settings.command << toText(word); },
                .endsAtFirstOperand = true,
                .examples = {"record ./my-program --its-option", "record -F 4000 -g -o build.data -- make -j8",
                             "record --duration 10 ./server"}};
    }

    void run() override {
        if (m_settings.command.empty())
            throw UsageError(Tr::tr("Name the program to record."));
        if (m_settings.frequency && m_settings.period)
            throw UsageError(Tr::tr("Give either a frequency (-F) or a period (-c), not both."));
        m_settings.stacks = m_stacks.value_or(m_settings.stacks);

        const PerfAccess access = probePerfAccess();
        QEventLoop loop;
        RecordResult result;
        Interruption interruption;
        Recorder recorder(m_settings, access, {.finished = [&](const RecordResult& outcome) {
                              result = outcome;
                              loop.quit();
                          }});
        interruption.onSignal([&] { recorder.stop(); });
        loop.exec();

        if (result.path.isEmpty())
            throw Error(result.failure);
        for (const QString& note : planRecording(m_settings, access).notes + result.notes)
            printWarning(note);
        printNote(Tr::tr("Recorded %1. To see it, run: %2")
                      .arg(formatBytes(recorder.bytesWritten()), joinWords({"emberscope", m_settings.output})));
    }

private:
    // QProcess takes text, and would put another character in the place of a stray byte.
    static QString toText(const std::string& word) {
        QString text = QString::fromStdString(word);
        if (text.toStdString() != word)
            throw UsageError(Tr::tr("“%1” is not valid UTF-8, so it cannot be passed on exactly.").arg(text));
        return text;
    }

    std::vector<Option> options() {
        using Word = const std::string&;
        return {
            {"-e,--event", "EVENT", Tr::tr("What to sample; repeatable (default: cycles, or else cpu-clock)"),
             [this](Word word) { m_settings.events << toText(word); }},
            {"-F,--freq", "HZ|max", Tr::tr("Samples per second (default: %1)").arg(defaultFrequency),
             [this](Word word) {
                 m_settings.frequency = word == "max" ? probePerfAccess().maxFrequency : parseInteger(word, 1);
             }},
            {"-c,--count", "PERIOD", Tr::tr("Take a sample each time the event has occurred this often"),
             [this](Word word) { m_settings.period = parseInteger<std::uint64_t>(word, 1); }},
            {"-g", "", Tr::tr("Take stacks from frame pointers, unless --call-graph says otherwise"),
             setTo(m_settings.stacks, StackMethod::FramePointers)},
            {"--call-graph", "KIND", Tr::tr("How to take stacks: dwarf[,BYTES] (default), fp[,FRAMES], lbr or none"),
             [this](Word word) { takeCallGraph(word); }},
            {"-z", "", Tr::tr("Compress the recording"), setTo(m_settings.compressionLevel, 1)},
            {"--compression-level", "1-22", Tr::tr("Compress it this hard"),
             [this](Word word) { m_settings.compressionLevel = parseInteger(word, 1, 22); }},
            {"-m,--mmap-pages", "PAGES|SIZE", Tr::tr("The buffer for each CPU, such as 1024 or 8M"),
             [this](Word word) { m_settings.bufferSize = toText(word); }},
            {"-k,--clockid", "CLOCK", Tr::tr("The clock for the samples' times (default: mono)"),
             [this](Word word) { m_settings.clock = toText(word); }},
            {"-o,--output", "FILE", Tr::tr("Where to write; an existing file is kept as .old (default: perf.data)"),
             [this](Word word) { m_settings.output = toText(word); }},
            {"--duration", "SECONDS", Tr::tr("End the program and the recording after this long"),
             [this](Word word) { takeDuration(toText(word)); }},
        };
    }

    void takeCallGraph(const std::string& word) {
        using enum StackMethod;
        const std::size_t comma = word.find(',');
        takeChoice<StackMethod>(m_stacks,
                                {{"dwarf", Dwarf}, {"fp", FramePointers}, {"lbr", BranchRecords}, {"none", None}})(
            word.substr(0, comma));
        m_settings.stackLimit.reset();
        if (comma == std::string::npos)
            return;
        if (m_stacks != Dwarf && m_stacks != FramePointers)
            throw UsageError(Tr::tr("Only dwarf and fp take a limit."));
        constexpr int largestStackCopy = 65528;
        m_settings.stackLimit = parseInteger(word.substr(comma + 1), 1, largestStackCopy);
    }

    void takeDuration(const QString& word) {
        constexpr int longest = 2'000'000;  // a QTimer counts milliseconds in an int
        const double seconds = word.toDouble();
        if (!std::isfinite(seconds) || seconds <= 0 || seconds > longest)
            throw UsageError(Tr::tr("“%1” is not a number of seconds above 0 and up to %2.").arg(word).arg(longest));
        m_settings.duration = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
    }

    RecordSettings m_settings;
    std::optional<StackMethod> m_stacks;  // from --call-graph, which overrules -g wherever that stands
};

}  // namespace

std::unique_ptr<Command> makeRecordCommand() {
    return std::make_unique<RecordCommand>();
}

}  // namespace ember
