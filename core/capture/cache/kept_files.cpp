#include "core/capture/cache/kept_files.h"

#include "core/base/output_file.h"
#include "core/capture/cache/cache_layout.h"
#include "core/formats/runs/run_archive.h"
#include "core/perfdata/framing.h"
#include "core/symbols/mapped_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <xxhash.h>

namespace ember {
namespace {

void touch(const Path& path) {
    const File file(::open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
}

bool holdsBuild(const Path& path, const std::string& buildId) {
    const std::unique_ptr<ElfFile> file = ElfFile::open(path);
    return file && file->buildId() == buildId;
}

}  // namespace

void storeInCache(const Path& path, std::string_view content, const Progress& progress) {
    constexpr std::size_t step = 4 << 20;
    std::error_code ignored;
    std::filesystem::create_directories(path.parent_path(), ignored);
    std::filesystem::remove(path, ignored);  // an OutputFile refuses to replace a program
    OutputFile file(path, {.isPrivate = true, .progress = &progress});
    for (std::size_t done = 0; done < content.size(); done += step)
        file.append(content.substr(done, step));
    file.commit();
    touch(growthFlag());
}

bool linkInCache(const Path& from, const Path& to) {
    std::error_code ignored;
    std::filesystem::create_directories(to.parent_path(), ignored);
    std::filesystem::remove(to, ignored);
    return ::linkat(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

Path folderForBuild(const std::string& buildId) {
    Path folder = cachedBuildFolder(buildId);
    if (std::error_code ignored; std::filesystem::create_directories(folder, ignored))
        touch(folder / evictableMarkName);
    return folder;
}

// `.build-id/ab/cdef` is a link to the folder `RECORDED-PATH/abcdef`.
void shareWithPerf(const std::string& buildId, std::string_view recordedPath, const char* name) {
    const Path entry = entryInPerfCache(buildId);
    const Path folder = (Path("/") / withoutDeletedMark(recordedPath)).lexically_normal().relative_path() / buildId;
    std::error_code ignored;
    if (!std::filesystem::is_directory(entry, ignored)) {
        std::filesystem::create_directories(perfCacheFolder() / folder, ignored);
        std::filesystem::create_directories(entry.parent_path(), ignored);
        std::filesystem::remove(entry, ignored);
        std::filesystem::create_symlink("../.." / folder, entry, ignored);
    }
    if (const Path own = cachedBuildFolder(buildId) / name; !linkInCache(own, entry / name))
        std::filesystem::create_symlink(own, entry / name, ignored);
}

// A hard link is free, but `cp` over the original would change it too. For that reason perf's own entry will do only
// for a file that would be linked anyway.
void keepBuild(const ElfFile& file, std::string_view recordedPath, const char* name, const Progress& progress) {
    constexpr std::size_t largestWorthCopying = 64 << 20;
    if (file.buildId().size() < 4)
        return;
    const std::string id = file.buildId().substr(0, perfIdDigits);
    const bool prefersLink = isPackaged(file.path()) || file.content().size() > largestWorthCopying;
    const bool isInPerfCache = holdsBuild(entryInPerfCache(id) / name, file.buildId());
    if (isInPerfCache && prefersLink)
        return;
    const Path target = folderForBuild(id) / name;
    if (!holdsBuild(target, file.buildId())) {
        if (prefersLink && linkInCache(file.path(), target) && holdsBuild(target, file.buildId()))
            touch(growthFlag());
        else
            storeInCache(target, asText(file.content()), progress);
    }
    if (std::error_code ignored; file.wasOverwritten())
        std::filesystem::remove(target, ignored);
    else if (!isInPerfCache)
        shareWithPerf(id, recordedPath, name);
}

std::string contentHashOf(const ElfFile& file) {
    XXH128_canonical_t digest;
    XXH128_canonicalFromHash(&digest, XXH3_128bits(file.content().data(), file.content().size()));
    return QByteArrayView::fromArray(digest.digest).toByteArray().toHex().toStdString();
}

void keepByContent(const ElfFile& file, const std::string& hash, const Path& path, const Progress& progress) {
    const Path shared = folderForBuild(hash) / "copy";
    if (linkInCache(shared, path))
        return;
    storeInCache(shared, asText(file.content()), progress);
    if (std::error_code ignored; contentHashOf(file) != hash)
        std::filesystem::remove(shared, ignored);
    linkInCache(shared, path);
}

RunManifest::RunManifest(const RecordingSite& site) {
    const Path folder = site.ownCacheFolder();
    if (std::error_code error; !folder.empty() && (std::filesystem::create_directories(folder, error), !error))
        m_file =
            File(::open((folder / manifestName).c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
    flock(m_file.descriptor(), LOCK_SH);
}

void RunManifest::addBuild(const std::string& buildId) const {
    if (buildId.size() >= 4)
        add(buildId.substr(0, perfIdDigits));
}

void RunManifest::addRecording(const Path& path) const {
    std::error_code ignored;
    add(std::filesystem::absolute(path, ignored));
}

void RunManifest::add(const std::string& entry) const {
    std::ignore = ::write(m_file.descriptor(), entry.c_str(), entry.size() + 1);
}

void noteRecording(const Path& recording, const Path& savedAs) {
    for (const Nanoseconds startTime : startTimesIn(recording))
        RunManifest({.startTime = startTime}).addRecording(savedAs);
}

std::set<Nanoseconds> startTimesIn(const Path& recording) {
    std::set<Nanoseconds> times;
    try {
        const std::optional<File> file = File::openIfRegular(recording);
        std::array<std::byte, 64> start{};
        if (file && looksLikeRunArchive(Bytes(start).first(file->readAt(0, start)))) {
            const Progress unused;
            Input archive = Input::open(file->link(), unused);
            for (const auto& [offset, size] : RunArchive::list(archive).runs) {
                Input run = archive.part(offset, size);
                times.insert(examineOutput(run, 1).value_or(OutputState()).startTime);
            }
        } else if (file) {
            times.insert(examineOutput(*file, 1).value_or(OutputState()).startTime);
        }
    } catch (const Error&) {
        return {};
    }
    times.erase(0);
    return times;
}

}  // namespace ember
