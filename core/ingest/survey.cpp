#include "core/ingest/survey.h"

#include "core/ingest/block_decoder.h"
#include "core/jobs/pipeline.h"
#include "core/jobs/workers.h"

namespace ember {

Survey surveyRecording(const Path& path, Progress& progress) {
    Input input = Input::open(path, progress);
    ModuleRegistry modules;
    SampleSource source({&input, 1}, SearchPaths({}, RecordingSite::of(path), progress), modules, progress);
    source.ignoreSwitches();
    Pipeline<SampleBlock, DecodedBlock>::run(
        defaultWorkerCount(), {.produce = [&] { return source.next(); },
                               .makeTransform =
                                   [&] {
                                       return [decoder = BlockDecoder(modules, false)](
                                                  const SampleBlock& block) mutable { return decoder.decode(block); };
                                   },
                               .consume = [](const DecodedBlock&) {}});
    Survey survey{{}, source.kernelClues(), source.paths().site(), source.metadata().architecture};
    for (const ModuleId id : modules.ids()) {
        if (const LoadingModule& entry = modules[id]; !entry.places.empty())
            survey.modules.push_back({entry.module, entry.firstMapping});
    }
    return survey;
}

}  // namespace ember
