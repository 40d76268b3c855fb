#include "tests/support/random_filter.h"

#include "tests/support/recording_builder.h"

#include <random>

namespace ember {

Filter randomFilter(const Recording& recording, unsigned seed) {
    std::mt19937 random(seed);
    Filter filter{EventId(random() % recording.events().size())};
    const SampleTable& samples = recording.events()[filter.event].samples;
    for (auto count = random() % 5; count > 0; --count) {
        const std::size_t row = random() % samples.size();
        const Thread& thread = recording.threads()[samples.thread[row]];
        const Nanoseconds time = samples.time[row] - recording.timeSpan()->first;
        const std::vector<FunctionId> frames = framesOf(recording, samples.stack[row]);
        NamePath path{nameOf(recording, frames.front())};
        if (frames.size() > 1 && random() % 2 == 0)
            path.push_back(nameOf(recording, frames[1]));
        const FunctionName name = nameOf(recording, frames[random() % frames.size()]);
        const bool excludes = random() % 2 == 0;
        const std::vector<FilterStep> steps{TimeRange{time, time + 50'000'000},
                                            ByProcess{{thread.pid}, excludes},
                                            ByThread{{thread.tid}, excludes},
                                            ByThreadName{{thread.name}, excludes},
                                            ByCpu{{samples.cpu[row]}, excludes},
                                            ByModule{{name.modulePath}, excludes},
                                            ByPattern{"^b|alloc", excludes},
                                            FocusFunction{name},
                                            DropFunction{name},
                                            MergeFunction{name},
                                            CollapseFunction{name},
                                            CollapseRecursion{name},
                                            FocusSubtree{path},
                                            CollapseModule{name.modulePath},
                                            HideInlined(),
                                            HideKernel(),
                                            JustMyCode()};
        filter = filter.with(steps[random() % steps.size()]);
    }
    return filter;
}

}  // namespace ember
