#include "core/features/data/data_groups.h"

namespace ember {
namespace {

// Gives equal values the same small number.
template <class Value>
class Numbering {
public:
    std::uint64_t operator()(const Value& value) {
        return m_numbers.try_emplace(value, m_numbers.size()).first->second;
    }

private:
    HashMap<Value, std::uint64_t> m_numbers;
};

}  // namespace

// Accesses with the same key are one group.
class DataGroups::Keys {
public:
    explicit Keys(const DataGroups& groups) : m_groups(&groups) {
        Numbering<std::string> names;
        for (const DataPlace& place : groups.m_list.places)
            m_places.add({names(place.variable), names(place.mapping), names(place.sharedFile)});
    }

    Key operator()(Access access) {
        const PlaceNumbers& place = m_places[access.labels()];
        switch (m_groups->m_grouping) {
        case DataGrouping::Variable:
            return {place.mapping, place.variable};
        case DataGrouping::Mapping:
            return {place.mapping, 0};
        case DataGrouping::CacheLine:
            return ofLine(access);
        case DataGrouping::MemoryLevel:
            break;
        }
        const auto [level, isNew] = m_levelOfSource.try_emplace(access.source().bits);
        if (isNew)
            level->second = m_levels(access.source().level());
        return {level->second, 0};
    }

private:
    struct PlaceNumbers {
        std::uint64_t variable = 0;
        std::uint64_t mapping = 0;
        std::uint64_t sharedFile = 0;
    };
    enum class Owner : std::uint8_t { Process, Kernel, SharedFile };

    // An address means the same in two processes only in the kernel. Shared memory goes by the offset in its file.
    Key ofLine(Access access) {
        const Thread& thread = m_groups->recording().threads()[access.thread()];
        const DataPlace& place = m_groups->m_list.placeOf(access);
        const PlaceNumbers& numbers = m_places[access.labels()];
        const std::uint64_t line = (raw(access.address()) - raw(place.sharedStart)) / m_groups->lineSizeOf(access);
        if (!place.sharedFile.empty())
            return {m_memories({thread.source, Owner::SharedFile, numbers.mapping, numbers.sharedFile}), line};
        if (place.mapping == kernelMapping)
            return {m_memories({thread.source, Owner::Kernel, 0, 0}), line};
        return {m_memories({thread.source, Owner::Process, std::uint64_t(thread.pid), thread.program}), line};
    }

    const DataGroups* m_groups;
    Table<LabelSetId, PlaceNumbers> m_places;
    Numbering<std::string> m_levels;
    HashMap<std::uint64_t, std::uint64_t> m_levelOfSource;
    Numbering<std::tuple<SourceId, Owner, std::uint64_t, std::uint64_t>> m_memories;
};

const DataGroups& DataGroups::of(const Profile& profile, DataGrouping grouping, const Progress& progress) {
    return profile.memo().get([&] { return DataGroups(profile, grouping, progress); }, raw(grouping));
}

DataGroups::DataGroups(const Profile& profile, DataGrouping grouping, const Progress& progress)
    : m_recording(&profile.recording()), m_grouping(grouping), m_list(AccessList::of(profile, progress)) {
    for (const Thread& thread : m_recording->threads())
        m_lineSizes.add(cacheLineSizeOf(m_recording->originOf(thread)));
    const SharingJudge judge(*m_recording, m_list);
    const bool isByLine = grouping == DataGrouping::CacheLine;

    Keys keyOf(*this);
    std::vector<std::pair<Key, Access>> keyed;
    for (const Access access : m_list.accesses) {
        if (!isByLine || access.address() != ProcessAddress{})
            keyed.emplace_back(keyOf(access), access);
    }
    std::ranges::stable_sort(keyed, {}, &std::pair<Key, Access>::first);
    std::ranges::copy(keyed | std::views::values, m_list.accesses.begin());
    m_list.accesses.resize(keyed.size());

    for (std::size_t first = 0, end = 0; first < keyed.size(); first = end) {
        progress.throwIfCancelled();
        DataGroup& group = m_groups.emplace_back();
        for (; end < keyed.size() && keyed[end].first == keyed[first].first; ++end)
            group.cost.add(keyed[end].second);
        group.accesses = std::span(m_list.accesses).subspan(first, end - first);
        group.threads = std::uint32_t(threadsOf(*m_recording, group.accesses).size());
        if (isByLine)
            group.sharing = judge.judge(group.accesses, lineSizeOf(group.accesses.front()));
    }
    std::ranges::stable_sort(m_groups, std::greater(), [isByLine](const DataGroup& group) {
        return std::tuple(isByLine ? group.cost.hitm + group.cost.peer : 0, group.sharing >= Sharing::True,
                          group.cost.rank());
    });
}

std::string DataGroups::nameOf(const DataGroup& group) const {
    const Access access = group.accesses.front();
    const DataPlace& place = m_list.placeOf(access);
    switch (m_grouping) {
    case DataGrouping::Variable:
        return place.variable.empty() ? "[no variable]" : place.variable;
    case DataGrouping::Mapping:
        return place.mapping;
    case DataGrouping::CacheLine:
        return hexOf(ProcessAddress{raw(access.address()) - offsetInLine(access)});
    case DataGrouping::MemoryLevel:
        break;
    }
    const std::string level = access.source().level();
    return level.empty() ? "[unknown]" : level;
}

std::optional<FilterStep> DataGroups::stepFor(const DataGroup& group, bool excludes) const {
    const Access access = group.accesses.front();
    const DataPlace& place = m_list.placeOf(access);
    const std::array<std::pair<const char*, std::string>, dataGroupingWords.size()> labels{
        {{variableLabel, place.variable},
         {mappingLabel, place.mapping},
         {},
         {memoryLevelLabel, access.source().level()}}};
    const auto& [key, value] = labels.at(raw(m_grouping));
    return value.empty() ? std::nullopt : std::optional<FilterStep>(ByLabel{key, {value}, excludes});
}

std::vector<ThreadId> threadsOf(const Recording& recording, std::span<const Access> accesses) {
    std::map<std::pair<Pid, SourceId>, ThreadId> threads;
    for (const Access access : accesses) {
        const Thread& thread = recording.threads()[access.thread()];
        threads[{thread.tid, thread.source}] = access.thread();
    }
    const auto rows = threads | std::views::values;
    return {rows.begin(), rows.end()};
}

}  // namespace ember
