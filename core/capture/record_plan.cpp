#include "core/capture/record_plan.h"

#include "core/base/error.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>
#include <bit>

namespace ember {
namespace {

void addEvents(RecordPlan& plan, const RecordSettings& settings, const PerfAccess& access) {
    if (settings.events.empty())
        plan.command << "-e" << defaultEventName(access);
    for (const QString& event : settings.events) {
        const bool fallsBack = !access.hasHardwareCounters && (event == "cycles" || event == "cpu-cycles");
        if (fallsBack)
            plan.notes << Tr::tr("This machine has no hardware counters, so CPU time is recorded instead of cycles.");
        plan.command << "-e" << (fallsBack ? "cpu-clock" : event);
    }
}

// A colon starts either a tracepoint's name (sched:sched_switch) or modifiers (cycles:upp).
bool namesTracepoint(const QString& events) {
    static const QRegularExpression colonBeforeName(":(?![ukhpPGHSDIWeb]+(?:[,}]|$))");
    return events.contains(colonBeforeName);
}

void addRate(RecordPlan& plan, const RecordSettings& settings, const PerfAccess& access) {
    if (settings.period) {
        plan.command << "-c" << QString::number(*settings.period);
        return;
    }
    // Given a frequency, perf would sample tracepoints instead of recording each hit.
    if (!settings.frequency && std::ranges::any_of(settings.events, namesTracepoint))
        return;

    int frequency = settings.frequency.value_or(defaultFrequency);
    if (access.maxFrequency > 0 && frequency > access.maxFrequency) {
        frequency = access.maxFrequency;
        plan.notes << Tr::tr("The frequency is lowered to %1 Hz, the most that the kernel allows "
                             "(kernel.perf_event_max_sample_rate).")
                          .arg(frequency);
    }
    plan.command << "-F" << QString::number(frequency);
}

void addStacks(RecordPlan& plan, const RecordSettings& settings) {
    const QString limit = settings.stackLimit ? ',' + QString::number(*settings.stackLimit) : QString();
    switch (settings.stacks) {
    case StackMethod::Dwarf:
        plan.command << "--call-graph" << "dwarf" + limit;
        break;
    case StackMethod::FramePointers:
        plan.command << "--call-graph" << "fp" + limit;
        break;
    case StackMethod::BranchRecords:
        plan.command << "--call-graph" << "lbr";
        break;
    case StackMethod::None:
        break;
    }
}

// perf's default buffer holds only about 60 stack copies, and samples are lost whenever perf is held up.
void addBuffer(RecordPlan& plan, const RecordSettings& settings, const PerfAccess& access) {
    constexpr std::uint64_t defaultPages = 128;
    constexpr std::uint64_t amplePages = 2048;
    if (!settings.bufferSize.isEmpty())
        plan.command << "-m" << settings.bufferSize;
    else if (settings.stacks == StackMethod::Dwarf && access.lockablePages > 2 * defaultPages)  // one is for the header
        plan.command << "-m" << QString::number(std::bit_floor(std::min(access.lockablePages - 1, amplePages)));
}

void checkProgram(const QString& program, const QDir& folder) {
    if (!program.contains('/')) {
        if (!QStandardPaths::findExecutable(program).isEmpty())
            return;
        if (QFileInfo(folder, program).isFile())
            throw Error(
                Tr::tr("There is no program %1 on the PATH. For the file of that name, write ./%1").arg(program));
        throw Error(Tr::tr("There is no program %1 on the PATH.").arg(program));
    }
    const QFileInfo file(folder, program);
    if (!file.exists())
        throw Error(Tr::tr("The program %1 does not exist.").arg(QDir::cleanPath(file.absoluteFilePath())));
    if (!file.isFile() || !file.isExecutable())
        throw Error(Tr::tr("%1 is not an executable file.").arg(program));
}

void checkOutput(const QString& output) {
    const QFileInfo file(output);
    if (output.isEmpty() || output == "-" || (file.exists() && !file.isFile()))
        throw Error(Tr::tr("The recording must go to an ordinary file, which “%1” is not.").arg(output));
    const QFileInfo folder(file.absolutePath());
    if (!folder.isDir() || !folder.isWritable())
        throw Error(Tr::tr("The recording cannot be written: %1 is not a folder that you may write to.")
                        .arg(folder.filePath()));
}

}  // namespace

QString defaultEventName(const PerfAccess& access) {
    return access.hasHardwareCounters ? "cycles" : "cpu-clock";
}

RecordPlan planRecording(const RecordSettings& settings, const PerfAccess& access) {
    RecordPlan plan{.command = {"perf", "record"}};
    addEvents(plan, settings, access);
    addRate(plan, settings, access);
    addStacks(plan, settings);
    if (access.scope == PerfAccess::Scope::UserCode) {
        plan.command << "--all-user" << "--user-callchains";
        plan.notes << Tr::tr("Time in the kernel is left out. To include it, run: %1")
                          .arg("sudo sysctl kernel.perf_event_paranoid=1");
    }
    addBuffer(plan, settings, access);
    if (settings.compressionLevel)  // compressing drops the table of build ids
        plan.command << QString("--compression-level=%1").arg(*settings.compressionLevel) << "--buildid-mmap";
    // Watching for BPF programs would add most of a second to every recording.
    plan.command << "-k" << settings.clock << "--sample-cpu" << "--no-bpf-event";
    plan.command << "-o" << QFileInfo(settings.output).absoluteFilePath() << "--" << settings.command;
    return plan;
}

void checkPaths(const RecordSettings& settings) {
    if (settings.command.value(0).isEmpty())
        throw Error(Tr::tr("Name the program to record."));
    const QDir folder(settings.folder);
    if (!folder.exists())
        throw Error(Tr::tr("The folder %1 does not exist.").arg(settings.folder));
    checkProgram(settings.command.front(), folder);
    checkOutput(settings.output);
}

}  // namespace ember
