#include "core/capture/cache/mapped_files.h"

#include "core/symbols/live_process.h"

#include <sys/stat.h>

namespace ember {

std::unique_ptr<ElfFile> openMappedFile(const MmapRecord& mmap, KernelAccess& kernel) {
    const auto ifMapped = [&](const Path& path) {
        std::unique_ptr<ElfFile> file = ElfFile::open(path);
        const bool fits = file && (mmap.buildId.empty() ? file->stamp() && file->stamp()->inode.mayBe(mmap.inode)
                                                        : file->buildId().starts_with(mmap.buildId));
        return fits ? std::move(file) : nullptr;
    };
    if (std::unique_ptr<ElfFile> file = mmap.buildId.empty() ? nullptr : ifMapped(mmap.path))
        return file;
    const ProcessAddress end{raw(mmap.start) + mmap.length};
    std::vector<Path> paths = pathsToMappedFile(mmap.pid, mmap.start, end, mmap.path);
    paths.emplace_back(mmap.path);
    for (const Path& path : paths) {
        if (std::unique_ptr<ElfFile> file = ifMapped(path))
            return file;
    }
    // Only root may open another user's, and we may not open it again by its link.
    const File ofOther(kernel.openFile(mapFileOf(mmap.pid, mmap.start, end)));
    struct stat status{};
    if (fstat(ofOther.descriptor(), &status) != 0 || !S_ISREG(status.st_mode) || status.st_size >= 1 << 30 ||
        ofOther.readAll(4) != "\177ELF")
        return nullptr;
    std::unique_ptr<ElfFile> file = ElfFile::fromImage(asBytes("\177ELF" + ofOther.readAll(SIZE_MAX)));
    const bool fits =
        file && (mmap.buildId.empty() ? status.st_ino == mmap.inode.number : file->buildId().starts_with(mmap.buildId));
    return fits ? std::move(file) : nullptr;
}

std::string identityOfMappedFile(const MmapRecord& mmap) {
    return mmap.path + '\n' + mmap.buildId + std::to_string(mmap.inode.device) + ':' +
           std::to_string(mmap.inode.number);
}

}  // namespace ember
