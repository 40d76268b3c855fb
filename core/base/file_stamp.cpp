#include "core/base/file_stamp.h"

#include <fcntl.h>
#include <linux/fs.h>
#include <linux/magic.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <sys/vfs.h>

#include <algorithm>
#include <array>

namespace ember {
namespace {

constexpr auto systemsWithGenerations =
    std::to_array<std::uint32_t>({EXT4_SUPER_MAGIC, XFS_SUPER_MAGIC, BTRFS_SUPER_MAGIC, F2FS_SUPER_MAGIC});
constexpr auto systemsWithPassingInodes =
    std::to_array<std::uint32_t>({OVERLAYFS_SUPER_MAGIC, FUSE_SUPER_MAGIC, MSDOS_SUPER_MAGIC, EXFAT_SUPER_MAGIC,
                                  V9FS_MAGIC, CIFS_SUPER_MAGIC, SMB2_SUPER_MAGIC});

WallTime wallTimeOf(const statx_timestamp& time) {
    constexpr std::int64_t latestSecond = 4'000'000'000;  // leaves room to calculate in nanoseconds
    return WallTime(std::chrono::seconds(std::clamp<std::int64_t>(time.tv_sec, 0, latestSecond))) +
           std::chrono::nanoseconds(time.tv_nsec);
}

}  // namespace

std::optional<FileStamp> FileStamp::of(const File& file) {
    struct statx status{};
    struct statfs system{};
    if (::statx(file.descriptor(), "", AT_EMPTY_PATH, STATX_BASIC_STATS | STATX_BTIME, &status) != 0 ||
        ::fstatfs(file.descriptor(), &system) != 0)
        return std::nullopt;
    const auto isOneOf = [&](const auto& types) { return std::ranges::count(types, std::uint32_t(system.f_type)) > 0; };
    std::array<std::uint32_t, 2> generation{};  // the ioctl is declared with a long, but writes an int
    if (isOneOf(systemsWithGenerations))
        ::ioctl(file.descriptor(), FS_IOC_GETVERSION, generation.data());
    const bool knowsBirth = (status.stx_mask & STATX_BTIME) != 0 && status.stx_btime.tv_sec > 0;
    return FileStamp{{makedev(status.stx_dev_major, status.stx_dev_minor), status.stx_ino, generation.front()},
                     !isOneOf(systemsWithPassingInodes),
                     status.stx_size,
                     wallTimeOf(status.stx_mtime),
                     wallTimeOf(status.stx_ctime),
                     knowsBirth ? std::optional(wallTimeOf(status.stx_btime)) : std::nullopt};
}

std::optional<FileStamp> FileStamp::of(const Path& path) {
    const std::optional<File> file = File::openIfRegular(path);
    return file ? of(*file) : std::nullopt;
}

WallTime FileStamp::modifiedAtLatest() const {
    using namespace std::chrono_literals;
    return modified + (modified.time_since_epoch() % 1s == 0s ? 2s : 0s);
}

}  // namespace ember
