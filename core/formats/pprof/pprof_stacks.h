#pragma once

#include "core/features/source/location_lines.h"
#include "core/formats/pprof/pprof_profile.h"

namespace ember {

// Writes the stacks of some samples into a pprof profile, as mappings, functions and locations with their lines. It
// must not outlive its arguments.
class PprofStacks {
public:
    using Intern = std::function<protobuf::pprof::Text(const std::string&)>;
    enum class Id : std::uint32_t { Empty = 0 };

    PprofStacks(const Recording& recording, const CallTree& tree, const Selection& selection,
                protobuf::pprof::Profile& profile, Intern text, Progress& progress);

    // Adds a selected sample's stack as the filter transforms it. Stacks with the same lines get the same id.
    Id add(StackId stack);
    std::vector<std::uint64_t> locationsOf(Id stack) const;  // leaf first

private:
    enum class PprofLocationId : std::uint32_t { None = 0 };  // of a location in the profile

    void addMappings(const Selection& selection);
    PprofLocationId locationIdOf(std::span<const Frame> frames);
    protobuf::pprof::Line lineOf(Frame frame);

    const Recording* m_recording;
    const CallTree* m_tree;
    protobuf::pprof::Profile* m_profile;
    Intern m_text;
    Table<LocationId, bool> m_isUsed;
    LocationLines m_lines;

    PrefixTreeBuilder<Id, PprofLocationId> m_stacks;
    Table<StackId, Id> m_idOfStack;
    Table<LocationId, PprofLocationId> m_unfilteredIds;  // for locations that lost no frame to the filter
    HashMap<std::vector<std::pair<std::uint64_t, std::uint64_t>>, PprofLocationId> m_locationIds;  // by lines
    Table<FunctionId, std::vector<std::size_t>> m_parts;  // its rows in the profile, one for each source file
};

}  // namespace ember
