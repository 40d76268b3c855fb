#pragma once

#include "core/ingest/load_perf_data.h"
#include "core/ingest/sample_merger.h"
#include "core/symbols/sources/local_code.h"

namespace ember {

// The files that a recording needs from the machine that it was made on.
struct Survey {
    std::vector<ModuleInfo> modules;  // those in its stacks
    KernelInfo kernel;
    RecordingSite site;
    std::string architecture;
    std::pair<ModuleOffset, ModuleOffset> kernelHits{ModuleOffset{UINT64_MAX}, {}};  // the lowest and the highest
    std::vector<std::vector<ModuleOffset>> hits;  // in each of the modules, unless it is the system's
    std::vector<ModuleInfo> generated;            // all modules of JIT code, also those in no stack

    // Call it only while no worker runs.
    static Survey of(SampleSource& source, ModuleRegistry& modules);
};

// Records in, recordings out. Each record is decoded once, however many snapshots are taken, and a snapshot changes
// nothing in the final result. One thread at a time may use it. After an exception it can only be destroyed.
class Ingest {
public:
    // `path` is where the records come from, or `-`. `progress` must outlive the Ingest.
    Ingest(std::unique_ptr<BlockSource> blocks, const Path& path, LoadOptions options, Progress& progress);

    // Ingests the records that the source has now. False if it stopped at the limit.
    bool feed(std::size_t maxBlocks = SIZE_MAX);
    // The samples so far. Only locations that no earlier snapshot had are symbolized.
    Recording snapshot();
    // Ingests the rest. Unlike `snapshot`, it moves the data, and frees each module once that is symbolized.
    Recording finish() &&;

    // Ends the current slice of samples, and drops all but the last `keptSlices`, along with whatever only those
    // needed: stacks, locations, threads, processes, mappings and modules.
    void slide(std::size_t keptSlices);

    Survey survey() { return Survey::of(*m_source, m_modules); }
    const ProcessTracker& processes() const { return m_source->processes(); }
    Nanoseconds fedUntil() const { return m_source->releasedUntil(); }
    // How many of the source's last blocks wait for the mappings of their samples.
    std::size_t heldBlocks() const { return m_source->heldBlocks(); }

private:
    struct Slice {
        MergedSamples samples;
        Nanoseconds end = 0;  // later slices have no earlier sample
    };

    bool keepsAll() const { return m_options.keeps == LoadOptions::Keeps::All; }
    MergedSamples takeSamples(SampleMerger& merger);
    Measurements measure(MergedSamples merged) const;
    KernelInfo kernelInfo() const;
    Recording assemble(SampleMerger merger, ProcessTracker processes, SwitchLog switches, bool isFinal);

    LoadOptions m_options;
    Progress& m_progress;
    Path m_path;
    ModuleRegistry m_modules;
    std::unique_ptr<SampleSource> m_source;
    SampleMerger m_merger;  // of the current slice
    std::deque<Slice> m_slices;
    std::optional<RecordedKernel> m_kernel;
};

// Reads a perf.data file once, without keeping its samples or symbolizing anything.
Survey surveyRecording(const Path& path, Progress& progress, FirstHit onFirstHit = {});

}  // namespace ember
