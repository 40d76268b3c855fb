#include "core/capture/stream/file_keeper.h"

#include "core/capture/cache/mapped_files.h"
#include "core/symbols/jit/jitdump.h"
#include "core/symbols/live_process.h"

namespace ember {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t maxHeldBuilds = 1024;
constexpr std::size_t maxKnownFiles = 65'536;

// It takes the place of the device and inode. The record is in our own buffer.
void setBuildId(Record& mmap, const std::string& buildId) {
    constexpr std::size_t identityOffset = 32;
    const QByteArray id = QByteArray::fromHex(buildId.c_str());
    const QByteArray identity = (char(id.size()) + QByteArray(3, '\0') + id).leftJustified(24, '\0');
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast)
    std::memcpy(const_cast<std::byte*>(&mmap.body[identityOffset]), identity.constData(), identity.size());
    mmap.misc |= PERF_RECORD_MISC_MMAP_BUILD_ID;
}

}  // namespace

FileKeeper::FileKeeper(KernelAccess& kernel, Path recording, bool usesCache, RuntimePlan runtimes, Progress& progress)
    : m_kernel(kernel),
      m_recording(std::move(recording)),
      m_usesCache(usesCache),
      m_progress(progress),
      m_jitFiles(std::move(runtimes), usesCache) {}

void FileKeeper::inspect(Record& record) {
    const MmapRecord mmap = MmapRecord::read(record, std::endian::native);
    if (!mmap.isExecutable)
        return;
    if (m_jitFiles.watchesAll() && (mmap.path.starts_with("//anon") || mmap.path.starts_with("[anon")))
        m_jitFiles.noteProcess(mmap.pid);
    if (JitDump::isNamedLikeOne(mmap.path))
        m_jitFiles.noteDump(mmap.pid, mmap.path);
    else if (const std::string id = buildIdOf(mmap); mmap.buildId.empty() && id.size() >= 2 * 8)
        setBuildId(record, id);
}

std::string FileKeeper::buildIdOf(const MmapRecord& mmap) {
    static const std::unique_ptr<ElfFile> vdso = ElfFile::ownVdso();
    if (mmap.path.starts_with(kernelPath))
        return runningKernelBuildId();
    if (mmap.path == "[vdso]")
        return vdso && FirstMapping{.start = mmap.start}.isVdso32() == (sizeof(void*) == 4) ? vdso->buildId() : "";
    if (mmap.pid == ProcessTracker::kernel || !mmap.path.starts_with('/') ||
        (mmap.buildId.empty() && !mmap.inode.isKnown()))
        return {};

    // An inode may be rewritten or reused, so without an id only an installed file is known from its last mapping.
    const std::string key = identityOfMappedFile(mmap);
    if (const auto known = m_buildIds.find(key); known != m_buildIds.end())
        return known->second;
    if (m_buildIds.size() + m_versions.size() > maxKnownFiles || m_heldBuilds.size() > maxHeldBuilds) {
        m_buildIds.clear();
        m_heldBuilds.clear();
        m_versions.clear();
    }
    std::unique_ptr<ElfFile> file = openMappedFile(mmap, m_kernel);
    const std::string id = file ? file->buildId().substr(0, perfIdDigits) : "";
    if (file && (isPackaged(mmap.path) || !mmap.buildId.empty()))
        m_buildIds[key] = id;
    const std::unique_ptr<ElfFile> installed = file && isPackaged(mmap.path) ? ElfFile::open(mmap.path) : nullptr;
    const bool isInstalled = installed && installed->stamp() && installed->stamp()->inode.mayBe(mmap.inode);
    if (file && id.empty() && m_usesCache && !isInstalled) {
        holdWithoutId(mmap, std::move(file));
        return id;
    }
    if (id.size() < 4 || !m_usesCache || (installed && installed->buildId() == file->buildId()))
        return id;

    const std::string& digits = file->buildId();
    std::unique_ptr<ElfFile> debug = ElfFile::open(procFolderOf(mmap.pid) / "root/usr/lib/debug/.build-id" /
                                                   digits.substr(0, 2) / (digits.substr(2) + ".debug"));
    file->closeDescriptor();
    if (debug)
        debug->closeDescriptor();
    m_heldBuilds.try_emplace(id, std::move(file), std::move(debug));
    return id;
}

// If it is rewritten in place and runs again, the records do not say which version a sample is of, so none is kept.
void FileKeeper::holdWithoutId(const MmapRecord& mmap, std::unique_ptr<ElfFile> file) {
    const std::string name = nameOfCopy(mmap.path, mmap.inode);
    const WallTime changed = file->stamp().value_or(FileStamp()).changed;
    Version& known = m_versions[name];
    if (known.hash.empty()) {
        known = {changed, contentHashOf(*file)};
        file->closeDescriptor();
        m_heldBuilds.try_emplace(name, std::move(file));
    } else if (std::exchange(known.changed, changed) != changed && contentHashOf(*file) != known.hash) {
        m_heldBuilds.erase(name);
        if (std::error_code ignored; !ownFolder().empty())
            std::filesystem::remove(ownFolder() / name, ignored);
    }
}

void FileKeeper::keepWithoutId(const ModuleInfo& info) {
    const auto held = m_heldBuilds.extract(nameOfCopy(info.module.path, info.mapping.file.inode));
    if (!held || ownFolder().empty())
        return;
    const ElfFile& file = *held.mapped().binary;
    if (file.stamp() && compareToMapped(*file.stamp(), info.mapping.file) > FileMatch::Touched)
        return;
    const std::string& hash = m_versions.at(held.key()).hash;
    m_cacher->manifest().addBuild(hash);
    keepByContent(file, hash, ownFolder() / held.key(), m_progress);
}

Path FileKeeper::ownFolder() const {
    return m_cacher ? m_cacher->paths().site().ownCacheFolder() : Path();
}

// An installed file is unlikely to go soon, and copying a large one would disturb a short run.
void FileKeeper::keep(const ModuleInfo& info, const SampleSource& source) {
    const auto& [module, mapping] = info;
    if (!m_usesCache)
        return;
    if (!m_cacher) {
        m_cacher.emplace(Survey{{}, source.kernelInfo(), source.paths().site(), source.metadata().architecture},
                         m_kernel, m_progress);
        if (!m_recording.empty())
            m_cacher->manifest().addRecording(m_recording);
    }
    const auto held = m_heldBuilds.extract(module.buildId);
    try {
        if (module.buildId.empty())
            keepWithoutId(info);
        if (held)
            keepBuild(*held.mapped().binary, module.path, "elf", m_progress);
        if (held && held.mapped().debug && held.mapped().debug->buildId() == held.mapped().binary->buildId())
            keepBuild(*held.mapped().debug, module.path, "debug", m_progress);
    } catch (const Error&) {  // it is still found while it stays where it is
        m_progress.throwIfCancelled();
    }
    if (module.isGenerated())
        m_jitFiles.noteProcess(mapping.pid);
    if (held)
        m_cacher->keep(info);
    else if (module.hasCode() && !module.isGenerated())
        m_deferred.emplace_back(Clock::now() + (module.isBinary() ? 10s : 1s), info);
}

void FileKeeper::poll() {
    for (; !m_deferred.empty() && m_deferred.front().first < Clock::now(); m_deferred.pop_front())
        m_cacher->keep(m_deferred.front().second);
    m_jitFiles.poll();
}

void FileKeeper::keepAll(const Survey& survey) {
    m_deferred.clear();
    if (m_cacher)
        m_cacher->keepAll(survey);
}

BuildIdsByPath FileKeeper::complete(const Survey& survey) {
    keepAll(survey);
    poll();
    m_jitFiles.keepAll();
    return m_cacher ? m_cacher->buildIds() : BuildIdsByPath();
}

}  // namespace ember
