#include "core/features/memory/allocator_code.h"

#include "core/heap/heap_event.h"
#include "core/runtimes/runtime.h"

namespace ember {
namespace {

// The C library has many aliases for a function: `__GI___mmap64`.
bool isHookedBy(const Recording& recording, FunctionId function, FunctionId hook) {
    std::string_view hooked = recording.functions()[hook].name;
    hooked.remove_suffix(hooked.ends_with("64") ? 2 : 0);
    return recording.functions()[function].name.find(hooked) != std::string::npos ||
           isAllocatorCode(recording, function) || isOwnCode(recording, function);
}

}  // namespace

bool isAllocatorCode(const Recording& recording, FunctionId function) {
    const std::string_view module = recording.moduleOf(function).name();
    return module.starts_with("libjemalloc") || module.starts_with("libtcmalloc") ||
           module.starts_with("libmimalloc") || isAllocator(recording.functions()[function].name);
}

Filter withoutRecordingCost(const Profile& profile) {
    const Recording& recording = profile.recording();
    if (std::ranges::none_of(recording.modules(), isHeapLibrary))
        return profile.filter();
    const auto isOurs = [&](FunctionId function) { return isHeapLibrary(recording.moduleOf(function)); };

    // A hook passes the call on. Our other functions only record it, so all that they call is our cost too.
    const std::shared_ptr<const CallTree> unfiltered = profile.document()->treeFor({}, {});
    const CallTree& tree = *unfiltered;
    Table<FunctionId, bool> isCalled(recording.functions().size());
    Table<FunctionId, bool> passesOn(recording.functions().size());
    for (const NodeId node : tree.descendants(NodeId::Root)) {
        const FunctionId function = tree.function(node);
        isCalled[function] = true;
        if (isOurs(function))
            continue;
        std::vector<FunctionId> callers;  // ours, up to the hook
        for (NodeId caller = tree.parent(node); caller != NodeId::Root && isOurs(tree.function(caller));
             caller = tree.parent(caller))
            callers.push_back(tree.function(caller));
        if (!callers.empty() && isHookedBy(recording, function, callers.back())) {
            for (const FunctionId caller : callers)
                passesOn[caller] = true;
        }
    }

    Filter filter{profile.filter().event, {ByModule{{heapLibraryFileName}, true}}};
    for (const FunctionId function : recording.functions().ids()) {
        if (isCalled[function] && isOurs(function) && !passesOn[function])
            filter.steps.emplace_back(DropFunction{nameOf(recording, function)});
    }
    std::ranges::copy(profile.filter().steps, std::back_inserter(filter.steps));  // last, as they may hide our frames
    return filter;
}

}  // namespace ember
