#include "core/ingest/process/user_mappings.h"

#include "core/symbols/jit/perf_map.h"

namespace ember {
namespace {

bool holdsGeneratedCode(const MmapRecord& mmap, const SearchPaths& paths) {
    constexpr std::array prefixes{"//anon", "[anon", "[heap]", "[stack", "/dev/zero", "/anon_hugepage", "/SYSV"};
    if (!isMemfd(mmap.path)) {
        return mmap.path.empty() ||
               std::ranges::any_of(prefixes, [&](const char* prefix) { return mmap.path.starts_with(prefix); });
    }
    // A JIT compiler shares a memfd between a writable and an executable mapping. A loader's mappings are private.
    const auto isThere = [](const JitFile& file) { return File::openIfRegular(file.path).has_value(); };
    return mmap.buildId.empty() &&
           (!mmap.isPrivate || std::ranges::any_of(paths.ofJitFile(PerfMap::pathOf(mmap.pid), mmap.pid), isThere));
}

}  // namespace

void UserMappings::fork(Nanoseconds time, Pid parent, Pid child) {
    Process& process = m_processes[child];
    if (process.perfMap)
        m_perfMaps[*process.perfMap].nextStart = time;
    process = {time, m_processes[parent].files};
}

// A launched program is forked before the recording starts.
void UserMappings::exec(Nanoseconds time, Pid pid) {
    Process& process = m_processes[pid];
    process = {.start = process.start == 0 && !process.perfMap ? time : process.start, .perfMap = process.perfMap};
}

void UserMappings::exit(Pid pid) {
    if (const auto process = m_processes.find(pid); process != m_processes.end() && process->second.perfMap)
        m_perfMaps[*process->second.perfMap].hasEnded = true;
}

void UserMappings::map(Nanoseconds time, const MmapRecord& mmap, const RecordingClock& clock,
                       const SearchPaths& paths) {
    Mapping mapping = Mapping::of(mmap.start, mmap.length, {});
    FirstMapping first{mmap.pid, mapping.start, mapping.end};
    const bool isGenerated = holdsGeneratedCode(mmap, paths);
    if (isGenerated) {
        mapping.first = {generatedCodeOf(mmap.pid), ModuleOffset{raw(mmap.start)}};
    } else if (mmap.path == "[vdso]") {
        const std::string id =
            mmap.buildId.empty() ? m_metadata.buildIdOf(first.vdsoPath(m_metadata.architecture)) : mmap.buildId;
        mapping.first.module = m_modules.add({ModuleKind::Vdso, mmap.path, id}, first).id;
    } else {
        first.offset = ModuleOffset{mmap.path.starts_with('/') ? mmap.fileOffset : 0};
        first.file = {.inode = mmap.inode, .isSynthesized = time == 0};
        mapping.first = {m_builds.moduleOf(mmap, time, first, clock, paths).id, first.offset};
    }
    m_tracker.map(time, mmap.pid, mapping);

    // Huge pages also come as files of hugetlbfs, which are deleted at once.
    const bool mayBeCopy = isGenerated || (mmap.buildId.empty() && withoutDeletedMark(mmap.path) != mmap.path);
    if (mayBeCopy && restoreMovedCode(time, mmap.pid, mapping, paths))
        return;
    if (!isGenerated && mmap.path.starts_with('/'))
        noteFile(time, mmap.pid, mapping, paths);
    if (mayBeCopy)
        m_processes[mmap.pid].lastCopy = mapping;
}

ModuleId UserMappings::generatedCodeOf(Pid pid) {
    Process& process = m_processes[pid];
    if (!process.perfMap) {
        process.perfMap = m_modules.addNew({ModuleKind::Jit, PerfMap::pathOf(pid)}, {pid}).id;
        m_perfMaps[*process.perfMap] = {process.start};
    }
    return *process.perfMap;
}

bool UserMappings::restoreMovedCode(Nanoseconds time, Pid pid, const Mapping& copy, const SearchPaths& paths) {
    MappedFiles& files = m_processes[pid].files;
    std::vector<Mapping> moved = m_moved.beneath(copy, files, paths);
    const auto below = time == 0 ? files.code.find(ProcessAddress{raw(copy.start) - 1}) : std::nullopt;
    if (const std::optional<Mapping> rest = below ? m_moved.beside(copy, *below, paths) : std::nullopt) {
        files.code = files.code.with(*rest);
        moved.push_back(*rest);
    }
    for (const Mapping& code : moved)
        m_tracker.map(time, pid, code);
    return !moved.empty();
}

// The kernel maps the program first, and in /proc it has the lowest address.
void UserMappings::noteFile(Nanoseconds time, Pid pid, const Mapping& mapping, const SearchPaths& paths) {
    Process& process = m_processes[pid];
    process.files.code = process.files.code.with(mapping);
    if (!process.files.program)
        process.files.program = mapping.first.module;
    if (time != 0 || !process.lastCopy || process.lastCopy->end != mapping.start)
        return;
    if (const std::optional<Mapping> moved = m_moved.beside(*process.lastCopy, mapping, paths))
        m_tracker.map(time, pid, *moved);
}

void UserMappings::describePerfMaps(const RecordingClock& clock) {
    for (const auto& [module, owner] : m_perfMaps) {
        Lifetime life = clock.startingAt(owner.start);
        life.recordedBy = clock.limitOfEnd().likely;
        life.hasEnded = owner.hasEnded;
        if (const Lifetime next = clock.startingAt(owner.nextStart); next.isStartCertain)
            life.pidReusedAfter = next.startedAfter;
        m_modules[module].firstMapping.process = life;
    }
}

void UserMappings::retire(ModuleMarks mapped) {
    std::erase_if(m_processes, [this](const auto& entry) { return !m_tracker.knows(entry.first); });
    for (const auto& [pid, process] : m_processes) {
        process.files.code.markModules(mapped);
        mapped[process.files.program.value_or(ModuleRegistry::unknown)] = 1;
        mapped[process.perfMap.value_or(ModuleRegistry::unknown)] = 1;
    }
    m_modules.retire(mapped);
    std::erase_if(m_perfMaps, [this](const auto& entry) { return m_modules[entry.first].isRetired; });
    m_builds.forgetRetired();
    m_moved.forget();
}

}  // namespace ember
