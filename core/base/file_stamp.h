#pragma once

#include "core/base/file.h"

#include <chrono>

namespace ember {

using WallTime = std::chrono::sys_time<std::chrono::nanoseconds>;

// A file's identity, whatever its path. Unknown fields are 0.
struct Inode {
    std::uint64_t device = 0;
    std::uint64_t number = 0;
    std::uint32_t generation = 0;  // tells apart files that reused one inode number

    bool isKnown() const { return number != 0; }
    // The device is not compared, nor the upper half of the number: on overlayfs and btrfs, stat(2) reports others
    // than perf does, and a reboot can renumber the devices.
    bool mayBe(const Inode& other) const {
        return std::uint32_t(number) == std::uint32_t(other.number) &&
               (generation == other.generation || generation == 0 || other.generation == 0);
    }
    bool operator==(const Inode&) const = default;
};

// What statx says of a file's identity and age.
struct FileStamp {
    Inode inode;
    bool hasStableInode = true;  // false where a file's inode number can change: FAT, FUSE, overlayfs
    std::uint64_t size = 0;
    WallTime modified;  // mtime, which any program may set
    WallTime changed;   // ctime, which none can set; rename, link and chmod also update it
    std::optional<WallTime> born;

    static std::optional<FileStamp> of(const File& file);
    static std::optional<FileStamp> of(const Path& path);  // only of a regular file

    // `modified`, or up to two seconds later if an archive or a file system has rounded it.
    WallTime modifiedAtLatest() const;
};

}  // namespace ember
