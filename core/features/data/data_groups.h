#pragma once

#include "core/features/data/sharing.h"
#include "core/query/grouping.h"

namespace ember {

enum class DataGrouping : std::uint8_t { Variable, Mapping, CacheLine, MemoryLevel };

struct DataGroupingNames {
    DataGrouping grouping{};
    const char* word = "";      // for `--by`
    const char* singular = "";  // these two are for Tr::tr
    const char* plural = "";
};

// In the order in which they are offered.
inline constexpr std::array dataGroupings{
    DataGroupingNames{DataGrouping::Variable, "variable", QT_TRANSLATE_NOOP("ember::Tr", "Variable"),
                      QT_TRANSLATE_NOOP("ember::Tr", "Variables")},
    DataGroupingNames{DataGrouping::Mapping, "mapping", QT_TRANSLATE_NOOP("ember::Tr", "Mapping"),
                      QT_TRANSLATE_NOOP("ember::Tr", "Mappings")},
    DataGroupingNames{DataGrouping::CacheLine, "cache-line", QT_TRANSLATE_NOOP("ember::Tr", "Cache line"),
                      QT_TRANSLATE_NOOP("ember::Tr", "Cache lines")},
    DataGroupingNames{DataGrouping::MemoryLevel, "memory-level", QT_TRANSLATE_NOOP("ember::Tr", "Memory level"),
                      QT_TRANSLATE_NOOP("ember::Tr", "Memory levels")}};

std::size_t positionOf(DataGrouping grouping);  // in dataGroupings

struct DataGroup {
    std::span<const Access> accesses;  // never empty
    AccessCost cost;
    std::uint32_t threads = 0;
    std::optional<SharingVerdict> verdict;  // only of a cache line

    bool isContended() const { return verdict && (verdict->isContended() || cost.fromOtherCores() > 0); }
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

    // `counters`, `buf [a.c]`, `[heap]`, `0x404080` or `L2 hit`. Never translated.
    std::string nameOf(const DataGroup& group) const;
    // Unlike the name, it differs from every other group's. It stays the same under another filter.
    std::string identityOf(const DataGroup& group) const;
    std::uint64_t offsetInLine(Access access) const { return raw(access.address()) % lineSizeOf(access); }
    ThreadId mainThreadOf(Access access) const;  // it stands for the process
    bool hasSeveralProcesses() const { return m_hasSeveralProcesses; }
    // The filter step that keeps or excludes a group's samples. There is none for a cache line.
    std::optional<FilterStep> stepFor(const DataGroup& group, bool excludes) const;

private:
    class Keys;

    void formGroups(const Progress& progress);
    void judgeLines(const Progress& progress);
    std::uint64_t lineSizeOf(Access access) const { return m_lineSizes[access.thread()]; }
    std::uint64_t lineNumberOf(Access access) const;  // in its address space, or in its shared file
    std::string nameOfVariable(const DataPlace& place) const;

    const Recording* m_recording;
    DataGrouping m_grouping;
    AccessList m_list;  // its accesses are sorted by group
    Table<ThreadId, std::uint64_t> m_lineSizes;
    MainThreads m_mainThreads;
    bool m_hasSeveralProcesses = false;  // among the accesses
    // The recording's variables by name, and then by id.
    std::map<std::string_view, std::map<std::string_view, const DataPlace*>> m_variables;
    std::vector<DataGroup> m_groups;
};

// Each thread once, in the order of their ids.
std::vector<ThreadId> threadsOf(const Recording& recording, std::span<const Access> accesses);

}  // namespace ember
