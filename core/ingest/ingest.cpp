#include "core/ingest/ingest.h"

#include "core/heap/resident_sets.h"
#include "core/ingest/code_fields.h"
#include "core/ingest/data_places.h"
#include "core/ingest/lock_names.h"
#include "core/ingest/lost_callers.h"
#include "core/ingest/process/program_width.h"
#include "core/ingest/recorded_events.h"
#include "core/ingest/recorded_heap.h"
#include "core/ingest/schedule/recorded_pauses.h"
#include "core/ingest/schedule/schedule_builder.h"
#include "core/ingest/schedule/wall_time.h"
#include "core/ingest/symbolize.h"
#include "core/jobs/pipeline.h"
#include "core/model/validation.h"
#include "core/perfdata/resident_records.h"

namespace ember {
namespace {

// A file dialog cannot choose a folder that perf recorded into, only the file `data` in it.
Path folderOf(const Path& path) {
    std::error_code ignored;
    return path.filename() == "data" && std::filesystem::is_regular_file(path, ignored) ? path.parent_path() : path;
}

// `perf record --threads` writes `data.0`, `data.1`… beside `data`.
std::unique_ptr<BlockSource> openBlocks(Input first, const Path& path, const Progress& progress) {
    const Path folder = folderOf(path);
    std::vector<Input> inputs;
    inputs.push_back(std::move(first));
    while (std::optional<File> file = File::openIfRegular(folder / ("data." + std::to_string(inputs.size() - 1)))) {
        Input part(std::move(*file), progress);
        if (looksLikePerfData(part.bytesAt(0, pipeHeaderSize)))  // another recording, since a part has no header
            break;
        inputs.push_back(std::move(part));
    }
    return std::make_unique<FileBlocks>(std::move(inputs));
}

Origin originOf(const Metadata& metadata) {
    return {metadata.commandLine, metadata.host,        metadata.kernelRelease, metadata.architecture,
            metadata.cpuModel,    metadata.perfVersion, metadata.cpuCount};
}

// Finding the end of an input means reading all of it, so a preview does not look there.
std::vector<ResidentSet> residentSetsOf(const SampleSource& source, bool isAtEnd) {
    Input* const file = isAtEnd && source.residentSets().empty() ? source.blocks().mainInput() : nullptr;
    return file ? readAppendedResidentSets(*file, source.metadata().order) : source.residentSets();
}

TraceFormats formatsOf(const Metadata& metadata, Anomalies& anomalies) {
    const bool hasItsEnd = anomalies.tally(Anomaly::Unfinished) + anomalies.tally(Anomaly::Truncated) == 0;
    const bool hasTracepoints = std::ranges::count(metadata.events.all(), EventType::Tracepoint, &EventAttr::type) > 0;
    TraceFormats formats;
    try {
        // perf 6.12 can fail to write the formats when it records the whole system from a chroot. An app may not read
        // them.
        if (!metadata.tracingData.empty() || (hasTracepoints && hasItsEnd && !metadata.isOfSimpleperf()))
            readTracingData(metadata.tracingData, formats);
    } catch (const ReadError&) {
        anomalies.count(Anomaly::DamagedRecords);
    }
    return formats;
}

}  // namespace

Ingest::Ingest(std::unique_ptr<BlockSource> blocks, const Path& path, LoadOptions options, Progress& progress)
    : m_options(std::move(options)),
      m_progress(progress),
      m_path(path),
      m_modules(m_options.onFirstHit),
      m_source(std::make_unique<SampleSource>(
          std::move(blocks), SearchPaths(m_options.symbols, RecordingSite::of(path), progress), m_modules,
          SampleSource::Wants{.switches = keepsAll(), .dataMappings = true}, progress)) {}

// The decoders' caches last only for one call, so `slide` may move what they point to.
bool Ingest::feed(std::size_t maxBlocks) {
    m_source->rereadJitDumps();
    Pipeline<SampleBlock, DecodedBlock>::run(
        m_options.workers, {.produce =
                                [&] {
                                    std::optional<SampleBlock> block = maxBlocks > 0 ? m_source->next() : std::nullopt;
                                    maxBlocks -= block ? 1 : 0;
                                    return block;
                                },
                            .makeTransform =
                                [&] {
                                    return [decoder = BlockDecoder(m_modules, keepsAll())](
                                               const SampleBlock& block) mutable { return decoder.decode(block); };
                                },
                            .consume =
                                [&](const DecodedBlock& block) {
                                    if (m_options.keeps != LoadOptions::Keeps::Modules)
                                        m_merger.merge(block);
                                }});
    return maxBlocks > 0;
}

Recording Ingest::snapshot() {
    return assemble(m_merger, m_source->processes(), m_source->switches(), false);
}

Recording Ingest::finish() && {
    feed();
    return assemble(std::move(m_merger), std::move(m_source->processes()), std::move(m_source->switches()), true);
}

void Ingest::slide(std::size_t keptSlices) {
    m_slices.push_back({takeSamples(m_merger), m_source->releasedUntil()});
    Nanoseconds start = 0;
    for (; m_slices.size() > keptSlices; m_slices.pop_front())
        start = m_slices.front().end;

    Compaction<ThreadId> threads(m_source->processes().threadCount());
    Compaction<LocationId> locations(m_modules.locationCount());
    for (Slice& slice : m_slices)
        slice.samples.renumber(threads, locations);
    m_modules.keepOnly(locations);
    m_source->retire(start, threads);
    m_merger.keepCounterTotals(threads);
}

Survey Survey::of(SampleSource& source, ModuleRegistry& modules) {
    source.describeModules();
    Survey survey{{}, source.kernelInfo(), source.paths().site(), source.metadata().architecture};
    for (const ModuleId id : modules.ids()) {
        const LoadingModule& entry = modules[id];
        if (entry.module.isGenerated())
            survey.generated.push_back({entry.module, entry.firstMapping});
        if (entry.hits.empty())
            continue;
        survey.modules.push_back({entry.module, entry.firstMapping});
        std::vector<ModuleOffset>& hits = survey.hits.emplace_back();
        if (entry.module.isBinary() && !isPackaged(entry.module.path))
            std::ranges::transform(entry.hits, std::back_inserter(hits),
                                   [](const auto& hit) { return codeOffsetOf(hit.first); });
    }
    for (const auto& [offset, hit] : modules[ModuleRegistry::kernel].hits)
        survey.kernelHits = {std::min(survey.kernelHits.first, offset), std::max(survey.kernelHits.second, offset)};
    return survey;
}

MergedSamples Ingest::takeSamples(SampleMerger& merger) {
    const ModuleOffset gap{raw(FrameKind::UserStackLost)};
    const CodeFacts lost = m_modules.factsAt(m_modules[ModuleRegistry::unknown], gap, nullptr, m_source->paths());
    return merger.take(m_source->metadata().events, lost.location);
}

KernelInfo Ingest::kernelInfo() const {
    KernelInfo info = m_source->kernelInfo();
    info.kcoreFolder = folderOf(m_path) / "kcore_dir";
    return info;
}

// The result still has the registry's provisional location ids.
Measurements Ingest::measure(MergedSamples merged) const {
    const Metadata& metadata = m_source->metadata();
    if (metadata.events.all().empty())
        throw Error(Tr::tr("no event descriptions were found, so the file is truncated or corrupt"));
    merged.anomalies += m_source->anomalies();
    TraceFormats formats = formatsOf(metadata, merged.anomalies);
    if (!keepsAll())
        formats.clear();
    return {.events = eventsOf(metadata.events, std::move(merged.samples), formats, merged.runningTimes,
                               m_source->runningTimes()),
            .stacks = std::move(merged.stacks),
            .branches = std::move(merged.branches),
            .origin = originOf(metadata),
            .anomalies = merged.anomalies,
            .payloads = std::move(merged.payloads)};
}

Recording Ingest::assemble(SampleMerger merger, ProcessTracker processes, SwitchLog switches, bool isFinal) {
    for (const Slice& slice : m_slices)
        merger.merge(slice.samples);
    Measurements measurements = measure(takeSamples(merger));
    SchedRecords marks = SwitchLog(std::move(switches)).finish(processes, m_source->metadata());
    measurements.threads = processes.takeThreads();
    if (keepsAll())
        addResidentSets(measurements, residentSetsOf(*m_source, isFinal));

    m_source->describeModules();
    // In a pipe, these can follow the first samples.
    const auto identityOf = [](const KernelInfo& info) { return std::pair(info.buildId, info.refRelocAddress); };
    if (const KernelInfo info = kernelInfo();
        !m_kernel || (isFinal && identityOf(info) != identityOf(m_kernel->info())))
        m_kernel.emplace(info);
    const SearchPaths paths = m_source->paths();
    const bool hasLinkRegister = std::ranges::any_of(m_source->metadata().events.all(), [&](const EventAttr& attr) {
        return samplesLinkRegister(attr, measurements.origin.architecture);
    });
    const DataMappings dataMappings = isFinal ? std::move(m_source->dataMappings()) : m_source->dataMappings();
    const HeapLog heap = isFinal ? std::move(m_source->heap()) : m_source->heap();
    if (isFinal) {
        addPauses(measurements.origin, marks.losses, m_source->blocks());
        m_source.reset();  // the next steps can use its memory
        for (const ModuleId id : m_modules.ids())
            m_modules[id].rules.reset();
    }

    // Inlined namesakes have no symbols, so only their files tell them apart.
    const bool needsFiles = m_options.sourceFiles || (m_options.inlineFrames && keepsAll());
    const SymbolContext context{paths, *m_kernel, {m_options.inlineFrames, needsFiles}};
    Names names;
    whileSlowModulesLoad(m_modules, context, m_options.workers, [&] {
        if (m_options.lostCallers)
            restoreLostCallers(measurements, m_modules, paths, hasLinkRegister, m_options.workers);
        if (keepsAll())
            measurements.schedule = scheduleOf(measurements, std::move(marks));
        dropSleeperEvents(measurements.events);
        splitThreads(measurements, processes.takeExecs());  // after the schedule, which follows a thread through `exec`
        processes.addCommandLines(measurements.threads);
        mark32BitThreads(measurements, processes);
        measurements.variables = symbolizeLocks(measurements, processes, m_modules, paths);
        labelDataPlaces(measurements, {dataMappings, processes, m_modules, paths});
        processes = {};
        checkTotals(measurements);
        names = symbolize(measurements, m_modules, context, m_options.workers, isFinal ? &m_progress : nullptr);
    });
    symbolizeCodeInFields(measurements, *m_kernel, paths);
    replaceHeapOwners(measurements, names, heap);
    Recording recording(std::move(measurements), std::move(names));
    return keepsAll() ? withOffCpuEvents(std::move(recording)) : recording;
}

Recording loadPerfData(Input input, const Path& path, const LoadOptions& options, Progress& progress) {
    constexpr std::size_t previewedBlocks = (16 << 20) / blockSize;
    progress.begin(Progress::Stage::Reading);
    Ingest ingest(openBlocks(std::move(input), path, progress), path, options, progress);
    if (options.onStartRead && !ingest.feed(previewedBlocks))
        options.onStartRead([&] { return ingest.snapshot(); });
    return std::move(ingest).finish();
}

Survey surveyRecording(const Path& path, Progress& progress, FirstHit onFirstHit) {
    Ingest ingest(openBlocks(Input::open(path, progress), path, progress), path,
                  {.keeps = LoadOptions::Keeps::Modules, .onFirstHit = std::move(onFirstHit)}, progress);
    ingest.feed();
    return ingest.survey();
}

}  // namespace ember
