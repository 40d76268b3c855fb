#include "core/features/memory/allocator_code.h"

#include "core/heap/heap_event.h"
#include "core/runtimes/runtime.h"

#include <set>

namespace ember {
namespace {

// Not a hook, which is exported and so has the allocator's name for it even in a stripped library.
bool onlyRecords(const Recording& recording, FunctionId id) {
    const Function& function = recording.functions()[id];
    return isHeapLibrary(recording.moduleOf(id)) && (!function.isNamed() || function.name.starts_with("ember::heap::"));
}

}  // namespace

bool isAllocatorCode(const Recording& recording, FunctionId function) {
    const std::string_view module = recording.moduleOf(function).name();
    return module.starts_with("libjemalloc") || module.starts_with("libtcmalloc") ||
           module.starts_with("libmimalloc") || isAllocator(recording.functions()[function].name);
}

Table<NodeId, bool> nodesInAllocator(const Recording& recording, const CallTree& tree) {
    Table<FunctionId, std::optional<bool>> allocates(recording.functions().size());  // filled on demand
    Table<NodeId, bool> isInside(tree.size());
    for (const NodeId node : tree.descendants(NodeId::Root)) {
        std::optional<bool>& isOfAllocator = allocates[tree.function(node)];
        if (!isOfAllocator)
            isOfAllocator = isAllocatorCode(recording, tree.function(node));
        isInside[node] = *isOfAllocator || isInside[tree.parent(node)];
    }
    return isInside;
}

// What passes a call on is inlined into its hook, so only the outermost function of each location matters.
Filter withoutRecordingCost(const Profile& profile) {
    const Recording& recording = profile.recording();
    if (std::ranges::none_of(recording.modules(), isHeapLibrary))
        return profile.filter();
    std::set<FunctionId> recorders;
    for (const LocationId location : recording.locations().ids()) {
        if (const FunctionId function = recording.chains()[location].front(); onlyRecords(recording, function))
            recorders.insert(function);
    }
    Filter filter{profile.filter().event, {ByModule{{heapLibraryFileName}, true}}};
    for (const FunctionId function : recorders)
        filter.steps.emplace_back(DropFunction{nameOf(recording, function)});
    std::ranges::copy(profile.filter().steps, std::back_inserter(filter.steps));  // last, as they may hide our frames
    return filter;
}

}  // namespace ember
