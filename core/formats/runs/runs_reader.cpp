#include "core/formats/runs/runs_reader.h"

#include "core/features/compare/merge.h"
#include "core/ingest/load_perf_data.h"

namespace ember {
namespace {

// Short runs spend their time on symbols, which one load does not spread well. So each worker takes a run.
std::vector<std::optional<Recording>> loadTogether(Input& input, std::span<const RunArchive::Member> runs,
                                                   const Path& path, LoadOptions options, const Progress& progress) {
    const int workers = std::exchange(options.workers, std::max(options.workers / int(runs.size()), 1));
    options.onStartRead = {};
    std::vector<std::optional<Recording>> loaded(runs.size());
    parallelFor(workers, runs.size(), [&](std::size_t index) {
        Progress ofRun(&progress);
        loaded[index] = loadPerfData(input.part(runs[index].offset, runs[index].size), path, options, ofRun);
    });
    return loaded;
}

}  // namespace

Recording readRuns(Input input, const Path& path, const LoadOptions& options, Progress& progress) {
    const RunArchive archive = RunArchive::list(input);
    if (archive.runs.empty())
        throw Error(Tr::tr("it ends before the first of its repeated runs"));
    Merger merger;
    const std::span runs(archive.runs);
    for (std::size_t done = 0; done < runs.size();) {
        const auto batch = runs.subspan(done, std::min<std::size_t>(runs.size() - done, options.workers));
        for (const std::optional<Recording>& run : loadTogether(input, batch, path, options, progress))
            merger.addRun(run.value(), archive.trial);
        done += batch.size();
        progress.report(double(done) / double(runs.size()));
    }
    auto [measurements, names] = std::move(merger).finish().takeLayers();
    if (archive.truncatedAt)
        measurements.anomalies.count(Anomaly::Truncated, *archive.truncatedAt);
    return {std::move(measurements), std::move(names)};
}

}  // namespace ember
