#include "core/features/data/data_groups.h"

#include "core/table/mapped.h"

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

std::size_t positionOf(DataGrouping grouping) {
    return std::ranges::find(dataGroupings, grouping, &DataGroupingNames::grouping) - dataGroupings.begin();
}

// Accesses with the same key are one group.
class DataGroups::Keys {
public:
    using Key = std::pair<std::uint64_t, std::uint64_t>;

    explicit Keys(const DataGroups& groups) : m_groups(&groups) {
        Numbering<std::string> names;
        for (const DataPlace& place : groups.m_list.places)
            m_places.add({names(place.variable + place.variableId), names(place.mapping), names(place.sharedFile)});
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
        const std::uint64_t line = m_groups->lineNumberOf(access);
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
    : m_recording(&profile.recording()),
      m_grouping(grouping),
      m_list(AccessList::of(profile, progress)),
      m_mainThreads(mainThreads(m_recording->threads())) {
    for (const Thread& thread : m_recording->threads())
        m_lineSizes.add(cacheLineSizeOf(m_recording->originOf(thread)));
    for (const DataPlace& place : m_list.places)
        m_variables[place.variable].try_emplace(place.variableId, &place);
    const auto processOf = [this](Access access) { return m_recording->threads()[access.thread()].process(); };
    m_hasSeveralProcesses =
        std::ranges::adjacent_find(m_list.accesses, std::not_equal_to(), processOf) != m_list.accesses.end();
    formGroups(progress);
    if (grouping == DataGrouping::CacheLine)
        judgeLines(progress);
    std::ranges::stable_sort(m_groups, std::greater(), [](const DataGroup& group) {
        return std::tuple(group.verdict ? group.cost.fromOtherCores() : 0, group.isContended(), group.cost.rank());
    });
}

void DataGroups::formGroups(const Progress& progress) {
    struct KeyedAccess {
        Keys::Key key;
        Access access;
    };
    Keys keyOf(*this);
    std::vector<KeyedAccess> keyed;
    for (const Access access : m_list.accesses) {
        if (m_grouping != DataGrouping::CacheLine || access.address() != ProcessAddress{})
            keyed.push_back({keyOf(access), access});
    }
    std::ranges::stable_sort(keyed, {}, &KeyedAccess::key);
    m_list.accesses = mapped(keyed, &KeyedAccess::access);

    for (std::size_t first = 0, end = 0; first < keyed.size(); first = end) {
        progress.throwIfCancelled();
        DataGroup& group = m_groups.emplace_back();
        for (; end < keyed.size() && keyed[end].key == keyed[first].key; ++end)
            group.cost.add(keyed[end].access);
        group.accesses = std::span(m_list.accesses).subspan(first, end - first);
        group.threads = std::uint32_t(threadsOf(*m_recording, group.accesses).size());
    }
}

void DataGroups::judgeLines(const Progress& progress) {
    const SharingJudge judge(*m_recording, m_list);
    for (DataGroup& line : m_groups) {
        progress.throwIfCancelled();
        line.verdict = judge.judge(line.accesses, lineSizeOf(line.accesses.front()));
    }
}

// Namesakes in one module get their source file, or else the address that ends their id.
std::string DataGroups::nameOfVariable(const DataPlace& place) const {
    bool isAlone = true;
    bool isAloneInFile = !place.sourceFile.empty();
    for (const auto& [id, other] : m_variables.at(place.variable)) {
        if (id != place.variableId && other->mapping == place.mapping) {
            isAlone = false;
            isAloneInFile &= other->sourceFile != place.sourceFile;
        }
    }
    if (isAlone)
        return place.variable;
    return place.variable + " [" +
           (isAloneInFile ? place.sourceFile : place.variableId.substr(place.variableId.rfind('+') + 1)) + ']';
}

std::string DataGroups::nameOf(const DataGroup& group) const {
    const Access access = group.accesses.front();
    const DataPlace& place = m_list.placeOf(access);
    switch (m_grouping) {
    case DataGrouping::Variable:
        return place.variable.empty() ? "[no variable]" : nameOfVariable(place);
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

std::string DataGroups::identityOf(const DataGroup& group) const {
    const Access access = group.accesses.front();
    const DataPlace& place = m_list.placeOf(access);
    if (m_grouping == DataGrouping::Variable)
        return nameOf(group) + ' ' + place.mapping;
    if (m_grouping != DataGrouping::CacheLine)
        return nameOf(group);
    const Thread& thread = m_recording->threads()[access.thread()];
    const std::string memory = place.sharedFile.empty() && place.mapping != kernelMapping
                                   ? std::to_string(thread.pid) + '.' + std::to_string(thread.program)
                                   : place.mapping + place.sharedFile;
    return std::to_string(raw(thread.source)) + ' ' + memory + ' ' + std::to_string(lineNumberOf(access));
}

ThreadId DataGroups::mainThreadOf(Access access) const {
    return m_mainThreads.at(m_recording->threads()[access.thread()].process());
}

std::uint64_t DataGroups::lineNumberOf(Access access) const {
    return (raw(access.address()) - raw(m_list.placeOf(access).sharedStart)) / lineSizeOf(access);
}

std::optional<FilterStep> DataGroups::stepFor(const DataGroup& group, bool excludes) const {
    const Access access = group.accesses.front();
    const DataPlace& place = m_list.placeOf(access);
    const auto byLabel = [excludes](const char* key, const std::string& value) {
        return value.empty() ? std::nullopt : std::optional<FilterStep>(ByLabel{key, {value}, excludes});
    };
    switch (m_grouping) {
    case DataGrouping::Variable:
        return m_variables.at(place.variable).size() > 1 ? byLabel(variableIdLabel, place.variableId)
                                                         : byLabel(variableLabel, place.variable);
    case DataGrouping::Mapping:
        return byLabel(mappingLabel, place.mapping);
    case DataGrouping::MemoryLevel:
        return byLabel(memoryLevelLabel, access.source().level());
    case DataGrouping::CacheLine:
        break;
    }
    return std::nullopt;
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
