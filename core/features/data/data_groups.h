#pragma once

#include "core/features/data/sharing.h"

namespace ember {

enum class DataGrouping : std::uint8_t { Variable, Mapping, CacheLine, MemoryLevel };
inline constexpr std::array dataGroupingWords{"variable", "mapping", "cache-line", "memory-level"};

struct DataGroup {
    std::span<const Access> accesses;  // never empty
    AccessCost cost;
    std::uint32_t threads = 0;
    Sharing sharing{};  // only of a cache line
};

// A profile's accesses in groups, costliest first; contended cache lines come before all others.
class DataGroups {
public:
    // The result lives as long as the profile. Throws an Error if the recording has no data addresses.
    static const DataGroups& of(const Profile& profile, DataGrouping grouping, const Progress& progress);

    DataGroups(const Profile& profile, DataGrouping grouping, const Progress& progress);
    ~DataGroups() = default;
    Q_DISABLE_COPY_MOVE(DataGroups)

    const Recording& recording() const { return *m_recording; }
    DataGrouping grouping() const { return m_grouping; }
    const AccessList& list() const { return m_list; }
    const std::vector<DataGroup>& all() const { return m_groups; }

    // `counters`, `[heap]`, `0x404080` or `L2 hit`. Never translated.
    std::string nameOf(const DataGroup& group) const;
    std::uint64_t offsetInLine(Access access) const { return raw(access.address()) % lineSizeOf(access); }
    // The filter step that keeps or excludes a group's samples. There is none for a cache line.
    std::optional<FilterStep> stepFor(const DataGroup& group, bool excludes) const;

private:
    using Key = std::pair<std::uint64_t, std::uint64_t>;
    class Keys;

    std::uint64_t lineSizeOf(Access access) const { return m_lineSizes[access.thread()]; }

    const Recording* m_recording;
    DataGrouping m_grouping;
    AccessList m_list;  // its accesses are sorted by group
    Table<ThreadId, std::uint64_t> m_lineSizes;
    std::vector<DataGroup> m_groups;
};

// Each thread once, in the order of their ids.
std::vector<ThreadId> threadsOf(const Recording& recording, std::span<const Access> accesses);

}  // namespace ember
