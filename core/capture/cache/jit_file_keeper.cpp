#include "core/capture/cache/jit_file_keeper.h"

#include "core/capture/cache/kept_files.h"
#include "core/symbols/jit/jitdump.h"
#include "core/symbols/live_process.h"

#include <fcntl.h>
#include <unistd.h>

namespace ember {
namespace {

File holdFolder(const Path& inProcess, const Path& ifEnded) {
    constexpr int flags = O_PATH | O_DIRECTORY | O_CLOEXEC;
    File folder(::open(inProcess.c_str(), flags));
    return folder.isOpen() ? std::move(folder) : File(::open(ifEnded.c_str(), flags));
}

bool isFileAt(const File& file, const Path& path) {
    std::error_code ignored;
    return std::filesystem::equivalent(file.link(), path, ignored);
}

}  // namespace

void JitFileKeeper::HeldFile::reopen() {
    // A link could lead out of a container.
    if (std::error_code ignored; std::filesystem::is_symlink(folder.link() / name, ignored) || name.empty())
        return;
    if (file && isFileAt(*file, folder.link() / name))
        return;
    if (std::optional<File> current = File::openIfRegular(folder.link() / name))
        file = std::move(current);
}

void JitFileKeeper::HeldFile::remove() const {
    if (file && isFileAt(*file, folder.link() / name))
        unlinkat(folder.descriptor(), name.c_str(), 0);
}

JitFileKeeper::JitFileKeeper(RuntimePlan plan, bool usesCache) : m_plan(std::move(plan)), m_usesCache(usesCache) {
    for (const Pid pid : std::as_const(m_plan.attached)) {
        const Runtime& runtime = runtimeOfProcess(pid);
        if (runtime.attach && !m_plan.launch.hasJitSymbols && runtime.attach(pid))
            processOf(pid).attached = &runtime;
        if (runtime.language == SourceLanguage::Java)  // so that its answering is not part of the profile
            noteJvm(pid);
    }
}

JitFileKeeper::~JitFileKeeper() {
    finish();
}

JitFileKeeper::Process& JitFileKeeper::processOf(Pid pid) {
    const auto [entry, isNew] = m_processes.try_emplace(pid);
    Process& process = entry->second;
    if (isNew) {
        process.innerPid = innerPidOf(pid).value_or(pid);
        process.map = {PerfMap::pathOf(pid), holdFolder(procFolderOf(pid) / "root/tmp", "/tmp"),
                       PerfMap::pathOf(process.innerPid).filename()};
        if (watchesAll())
            process.workingFolder = holdFolder(procFolderOf(pid) / "cwd", toPath(m_plan.launch.folder));
    }
    return process;
}

void JitFileKeeper::noteProcess(Pid pid) {
    processOf(pid);
}

// If a container has ended, the same path here is another process's file.
void JitFileKeeper::noteDump(Pid pid, const Path& path) {
    Process& process = processOf(pid);
    const bool hasOwnPid = path.filename() == "jit-" + std::to_string(pid) + ".dump";
    if (process.dump.recorded == path)
        return;
    process.dump = {path,
                    holdFolder(procFolderOf(pid) / "root" / path.parent_path().relative_path(),
                               hasOwnPid ? path.parent_path() : Path()),
                    path.filename()};
    process.dump.reopen();
}

Path JitFileKeeper::noteJvm(Pid pid) {
    constexpr std::size_t maxProblems = 3;
    if (!m_plan.attachesToJvms)
        return {};
    Process& process = processOf(pid);
    std::unique_ptr<JvmSession>& jvm = process.jvm;
    if (!jvm) {
        jvm = std::make_unique<JvmSession>(pid, m_plan.attached.contains(pid));
        if (jvm->problem() && m_problems.size() < maxProblems)
            m_problems.push_back(*jvm->problem());
        if (!jvm->dump().empty()) {
            process.dump = {jvm->dump(), holdFolder(jvm->dumpFolder(), {}), jvm->dump().filename()};
            process.dump.reopen();
        }
    }
    return jvm->dump();
}

// The names in a file tell which runtime wrote it, even if the process was gone before we saw it.
void JitFileKeeper::examine(Process& process) const {
    process.map.reopen();
    const auto sizeOf = [](const HeldFile& held) { return held.file ? held.file->sizeIfRegular().value_or(0) : 0; };
    const std::uint64_t size = std::min<std::uint64_t>(sizeOf(process.map) + sizeOf(process.dump), 1 << 20);
    if (process.cause || !watchesAll() || std::exchange(process.examinedSize, size) == size)
        return;
    SourceLanguage language = process.map.file ? PerfMap::languageOf(*process.map.file) : SourceLanguage::Native;
    if (language == SourceLanguage::Native && process.dump.file)
        language = JitDump::languageOf(*process.dump.file);
    for (const RuntimePlan::Part& part : m_plan.parts) {
        if (part.runtime->language == language)
            process.cause = &part;
    }
}

bool JitFileKeeper::isOurs(const Process& process, const HeldFile& held) const {
    using namespace std::chrono_literals;
    const auto causes = &held == &process.map ? &RuntimeSetup::causesPerfMap : &RuntimeSetup::causesJitDump;
    const std::optional<FileStamp> stamp = held.file ? FileStamp::of(*held.file) : std::nullopt;
    const bool isOfJvm =
        process.jvm && (&held == &process.map ? process.jvm->causesPerfMap() : !process.jvm->dump().empty());
    return (process.attached || isOfJvm || (process.cause && process.cause->setup.*causes)) && stamp &&
           stamp->modifiedAtLatest() > m_start - 1s;
}

// The runtime goes on writing to the nameless file. Until it is copied, the cache leads to our descriptor.
void JitFileKeeper::takeDump(Process& process) const {
    const HeldFile& dump = process.dump;
    if (process.isDumpTaken || m_cacheFolder.empty() || !dump.file || !isOurs(process, dump) ||
        !isFileAt(dump.folder, process.workingFolder.link()))
        return;
    std::error_code error;
    std::filesystem::create_directories(m_cacheFolder, error);
    std::filesystem::create_symlink(procFolderOf(getpid()) / "fd" / dump.file->link().filename(),
                                    m_cacheFolder / dump.name, error);
    process.isDumpTaken = true;
    if (!error)
        dump.remove();
}

void JitFileKeeper::removeByproducts(const Process& process, const Path& folder) const {
    const auto isByproduct = process.cause->runtime->isByproduct;
    if (!isByproduct || !process.cause->setup.causesPerfMap)
        return;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error); !error && entry != end(entry);
         entry.increment(error)) {
        if (std::error_code ignored; isByproduct(entry->path(), process.innerPid))
            std::filesystem::remove(entry->path(), ignored);
    }
}

void JitFileKeeper::tidy() {
    for (auto& [pid, process] : m_processes) {
        const Nanoseconds now = std::chrono::steady_clock::now().time_since_epoch().count();
        examine(process);
        HeldFile& map = process.map;
        map.growth.try_emplace(0, 0);
        if (map.file)
            map.growth[map.file->sizeIfRegular().value_or(0)] = now;
        if (!process.cause)
            continue;
        takeDump(process);
        std::error_code ignored;
        const auto changed = std::filesystem::last_write_time(process.workingFolder.link(), ignored);
        if (std::exchange(process.tidiedAt, changed) != changed)
            removeByproducts(process, process.workingFolder.link());
    }
}

// A file that stays where the recording says needs no copy. Returns whether the original may be removed.
bool JitFileKeeper::keep(const Process& process, const HeldFile& held) const {
    constexpr std::size_t largest = 1 << 30;
    const bool isRemovable = isOurs(process, held);
    if (m_cacheFolder.empty() || !held.file || (!isRemovable && isFileAt(*held.file, held.recorded)))
        return false;
    try {
        const std::string content = File::open(held.file->link()).readAll(largest);
        const bool hasTimes = held.growth.size() > 2;  // it was seen to grow, and not written at once
        storeInCache(m_cacheFolder / held.recorded.filename(),
                     hasTimes ? PerfMap::withTimes(content, held.growth) : content, {});
    } catch (const Error&) {  // as with a full disk
        return false;
    }
    return isRemovable;
}

void JitFileKeeper::release(Process& process) const {
    if (process.jvm)
        process.jvm->finish();
    examine(process);
    for (const HeldFile* held : {&process.map, &process.dump}) {
        if (keep(process, *held))
            held->remove();
    }
    if (!process.cause)
        return;
    for (const File* folder : {&process.workingFolder, &process.map.folder, &process.dump.folder})
        removeByproducts(process, folder->link());
    removeByproducts(process, toPath(m_plan.launch.folder));
}

void JitFileKeeper::poll() {
    for (auto entry = m_processes.begin(); entry != m_processes.end();) {
        const bool hasEnded = !startTimeOf(entry->first);
        hasEnded ? release(entry->second) : entry->second.map.reopen();
        entry = hasEnded ? m_processes.erase(entry) : std::next(entry);
    }
}

void JitFileKeeper::keepAll() {
    for (auto& [pid, process] : m_processes) {
        if (process.jvm)
            process.jvm->refreshMap();
        examine(process);
        keep(process, process.map);
        keep(process, process.dump);
    }
}

void JitFileKeeper::finish() {
    for (auto& [pid, process] : m_processes) {
        if (process.attached && process.attached->detach)
            process.attached->detach(pid);
        release(process);
    }
    m_processes.clear();
}

}  // namespace ember
