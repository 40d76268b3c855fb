#include "core/analysis/filter.h"

#include <algorithm>

namespace ember {
namespace {

bool allows(const std::vector<Pid>& list, Pid id) {
    return list.empty() || std::ranges::find(list, id) != list.end();
}

}  // namespace

Selection selectSamples(const Recording& recording, const Filter& filter) {
    Table<ThreadId, std::uint8_t> isAllowed;
    for (const Thread& thread : recording.threads())
        isAllowed.add(allows(filter.pids, thread.pid) && allows(filter.tids, thread.tid));

    const SampleTable& samples = recording.events()[filter.event].samples;
    Selection selection{&samples, {}};
    selection.rows.reserve(samples.size());
    for (std::uint32_t row = 0; row < samples.size(); ++row) {
        if (isAllowed[samples.thread[row]])
            selection.rows.push_back(row);
    }
    return selection;
}

}  // namespace ember
