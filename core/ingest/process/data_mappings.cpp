#include "core/ingest/process/data_mappings.h"

#include <ranges>

namespace ember {
namespace {

constexpr auto anonymousName = "[anon]";

DataMapping dataMappingOf(const MmapRecord& mmap) {
    const bool isAnonymous = mmap.path.empty() || mmap.path == "//anon";
    DataMapping mapping{mmap.start, Mapping::of(mmap.start, mmap.length, {}).end,
                        isAnonymous ? anonymousName : mmap.path};
    mapping.isCode = mmap.isExecutable;
    if (mmap.isShared && !isAnonymous) {
        // Shared anonymous memory is a file too, `/dev/zero (deleted)`, with an inode of its own.
        mapping.sharedFile = mmap.buildId.empty()
                                 ? std::to_string(mmap.inode.device) + ':' + std::to_string(mmap.inode.number)
                                 : mmap.buildId;
        mapping.sharedStart = ProcessAddress{raw(mmap.start) - mmap.fileOffset};
    }
    return mapping;
}

}  // namespace

void DataMappings::map(Nanoseconds time, const MmapRecord& mmap) {
    auto mapping = std::make_shared<DataMapping>(dataMappingOf(mmap));
    m_hasOnlyCode &= mapping->isCode;
    if (mapping->name == "[heap]" && m_withHeap.insert(mmap.pid).second)
        nameFirstHeap(mmap.pid, *mapping);
    m_changes.push_back({time, mmap.pid, std::move(mapping)});
}

// The kernel reports the first `brk` before it has moved the break, and so does not yet know it for the heap.
void DataMappings::nameFirstHeap(Pid pid, const DataMapping& heap) {
    for (const Change& change : m_changes | std::views::reverse) {
        if (change.pid == pid && !change.mapping)
            return;
        if (change.pid == pid && change.mapping->start == heap.start && change.mapping->name == anonymousName)
            change.mapping->name = heap.name;
    }
}

void DataMappings::restart(Nanoseconds time, Pid pid, std::optional<Pid> parent) {
    m_withHeap.erase(pid);
    m_changes.push_back({time, pid, nullptr, parent});
}

void DataMappings::retire(Nanoseconds until, const ProcessTracker& processes) {
    for (; !m_changes.empty() && m_changes.front().time <= until; m_changes.pop_front())
        apply(m_changes.front(), m_retired);
    std::erase_if(m_retired, [&](const auto& space) { return !processes.knows(space.first); });
    std::erase_if(m_withHeap, [&](Pid pid) { return !processes.knows(pid); });
}

// Unmapping is never recorded: a new mapping hides whatever it overlaps.
void DataMappings::apply(const Change& change, Spaces& spaces) {
    Space& space = spaces[change.pid];
    if (!change.mapping) {
        space = change.parent ? spaces[*change.parent] : Space();
        return;
    }
    const auto above = space.upper_bound(change.mapping->end);
    auto beneath = above == space.begin() ? nullptr : std::prev(above)->second;
    space.erase(space.lower_bound(change.mapping->start), above);
    space[change.mapping->start] = change.mapping;
    space[change.mapping->end] = std::move(beneath);
}

const DataMapping* DataMappings::Replay::find(Nanoseconds time, Pid pid, ProcessAddress address) {
    for (; m_next < m_changes->size() && (*m_changes)[m_next].time <= time; ++m_next)
        apply((*m_changes)[m_next], m_spaces);
    const DataMapping* mapping = visibleAt(pid, address);
    return mapping ? mapping : growingStackAt(pid, address);
}

const DataMapping* DataMappings::Replay::visibleAt(Pid pid, ProcessAddress address) {
    const Space& space = m_spaces[pid];
    const auto above = space.upper_bound(address);
    return above == space.begin() ? nullptr : std::prev(above)->second.get();
}

std::optional<ProcessAddress> DataMappings::Replay::codeAbove(Pid pid, ProcessAddress address) {
    constexpr std::size_t reach = 8;  // a module has few segments, but a database maps its file in thousands of parts
    const DataMapping* own = visibleAt(pid, address);
    const Space& space = m_spaces[pid];
    auto next = space.upper_bound(address);
    for (std::size_t step = 0; step < reach && next != space.end(); ++step, ++next) {
        const auto& [start, mapping] = *next;
        if (!mapping)
            continue;
        if (own ? mapping->name != own->name : !mapping->isCode)
            break;
        if (mapping->isCode)
            return start;
    }
    return std::nullopt;
}

// The fault that makes a stack grow comes just before the record of the larger stack.
const DataMapping* DataMappings::Replay::growingStackAt(Pid pid, ProcessAddress address) const {
    constexpr std::size_t reach = 64;  // other processes' changes may come between
    for (const Change& change : *m_changes | std::views::drop(m_next) | std::views::take(reach)) {
        const DataMapping* next = change.mapping.get();
        if (change.pid == pid && next && next->name == "[stack]" && next->start <= address && address < next->end)
            return next;
    }
    return nullptr;
}

}  // namespace ember
