#include "core/ingest/load_perf_data.h"

#include "core/ingest/code_fields.h"
#include "core/ingest/lock_names.h"
#include "core/ingest/lost_callers.h"
#include "core/ingest/naming.h"
#include "core/ingest/process/program_width.h"
#include "core/ingest/process/reused_jit_code.h"
#include "core/ingest/recorded_events.h"
#include "core/ingest/sample_merger.h"
#include "core/ingest/schedule/recorded_pauses.h"
#include "core/ingest/schedule/schedule_builder.h"
#include "core/ingest/schedule/wall_time.h"
#include "core/jobs/pipeline.h"
#include "core/model/soundness.h"
#include "core/perfdata/file_header.h"

namespace ember {
namespace {

// A file dialog cannot choose a folder that perf recorded into, only the file `data` in it.
Path folderOf(const Path& path) {
    std::error_code ignored;
    return path.filename() == "data" && std::filesystem::is_regular_file(path, ignored) ? path.parent_path() : path;
}

// `perf record --threads` writes `data.0`, `data.1`… beside `data`.
std::vector<Input> inputsOf(Input first, const Path& folder, const Progress& progress) {
    std::vector<Input> inputs;
    inputs.push_back(std::move(first));
    while (std::optional<File> file = File::openIfRegular(folder / ("data." + std::to_string(inputs.size() - 1)))) {
        Input part(std::move(*file), progress);
        if (looksLikePerfData(part.bytesAt(0, pipeHeaderSize)))  // another recording, since a part has no header
            break;
        inputs.push_back(std::move(part));
    }
    return inputs;
}

Origin originOf(const Metadata& metadata) {
    return {metadata.commandLine, metadata.host,        metadata.kernelRelease, metadata.architecture,
            metadata.cpuModel,    metadata.perfVersion, metadata.cpuCount};
}

TraceFormats formatsOf(const Metadata& metadata, Anomalies& anomalies) {
    const bool hasItsEnd = anomalies.tally(Anomaly::Unfinished) + anomalies.tally(Anomaly::CutShort) == 0;
    const bool hasTracepoints = std::ranges::count(metadata.events.all(), EventType::Tracepoint, &EventAttr::type) > 0;
    TraceFormats formats;
    try {
        // perf 6.12 can fail to write the formats when it records the whole system from a chroot.
        if (!metadata.tracingData.empty() || (hasTracepoints && hasItsEnd))
            readTracingData(metadata.tracingData, formats);
    } catch (const ReadError&) {
        anomalies.count(Anomaly::DamagedRecords);
    }
    return formats;
}

LocationId locationOf(FrameKind gap, ModuleRegistry& modules, const SearchPaths& paths) {
    return modules.factsAt(modules[ModuleRegistry::unknown], ModuleOffset{raw(gap)}, nullptr, paths).location;
}

MergedSamples readSamples(SampleSource& source, ModuleRegistry& modules, const LoadOptions& options) {
    SampleMerger merger;
    Pipeline<SampleBlock, DecodedBlock>::run(
        options.workers, {.produce = [&] { return source.next(); },
                          .makeTransform =
                              [&] {
                                  return [decoder = BlockDecoder(modules, !options.onlyStacks)](
                                             const SampleBlock& block) mutable { return decoder.decode(block); };
                              },
                          .consume = [&](const DecodedBlock& block) { merger.merge(block); }});
    return std::move(merger).finish(source.metadata().events,
                                    locationOf(FrameKind::UserStackLost, modules, source.paths()));
}

}  // namespace

Recording loadPerfData(Input input, const Path& path, const LoadOptions& options, Progress& progress) {
    progress.begin(Progress::Stage::Reading);
    std::vector<Input> inputs = inputsOf(std::move(input), folderOf(path), progress);
    ModuleRegistry modules;
    auto source = std::make_unique<SampleSource>(
        inputs, SearchPaths(options.symbols, RecordingSite::of(path), progress), modules, progress);
    if (options.onlyStacks)
        source->ignoreSwitches();
    if (options.onlyStart)
        source->stopAfter(16 << 20);
    MergedSamples merged = readSamples(*source, modules, options);
    if (source->metadata().events.all().empty())
        throw Error(Tr::tr("it describes no event, so it is cut short or damaged"));

    merged.anomalies += source->anomalies();
    TraceFormats formats = formatsOf(source->metadata(), merged.anomalies);
    if (options.onlyStacks)
        formats.clear();
    SchedRecords switches = source->takeSwitches();
    Measurements measurements{.events = eventsOf(source->metadata().events, std::move(merged.samples), formats,
                                                 merged.runningTimes, source->runningTimes()),
                              .threads = source->takeThreads(),
                              .stacks = std::move(merged.stacks),
                              .branches = std::move(merged.branches),
                              .origin = originOf(source->metadata()),
                              .anomalies = merged.anomalies,
                              .payloads = std::move(merged.payloads)};
    const SearchPaths paths = source->paths();
    KernelClues kernel = source->kernelClues();
    kernel.copiedProc = folderOf(path) / "kcore_dir";
    if (!options.onlyStart && !options.cache)  // neither a preview nor a live view has the end of the file
        addPauses(measurements.origin, switches.losses, inputs.front(), source->metadata());
    std::optional<ProcessTracker> processes = source->takeProcesses();
    const bool hasLinkRegister = std::ranges::any_of(source->metadata().events.all(), [&](const EventAttr& attr) {
        return samplesLinkRegister(attr, measurements.origin.architecture);
    });
    source.reset();  // naming can use its memory
    if (options.inlineFrames)
        restoreLostCallers(measurements, modules, paths, hasLinkRegister, options.workers);
    if (!options.onlyStacks)
        measurements.schedule = scheduleOf(measurements, std::move(switches));
    splitThreads(measurements, processes->takeExecs());  // after the schedule, which follows a thread through `exec`
    mark32BitThreads(measurements, *processes);
    measurements.variables = nameLocks(measurements, *processes, modules, paths);
    processes.reset();
    checkTotals(measurements);

    progress.begin(Progress::Stage::Naming);
    const auto hitModules = settleLocations(modules, measurements);
    Names names = nameLocations(measurements, hitModules, kernel, paths, options, progress);
    countReusedJitCode(hitModules, measurements);
    if (!options.cache)  // a live view shows no fields
        nameCodeInFields(measurements, kernel, paths);
    Recording recording(std::move(measurements), std::move(names));
    return options.onlyStacks ? recording : withOffCpuEvents(std::move(recording));
}

}  // namespace ember
