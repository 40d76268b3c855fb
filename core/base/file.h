#pragma once

#include "core/base/byte_reader.h"
#include "core/base/descriptor.h"

#include <QString>

#include <filesystem>
#include <optional>
#include <string>
#include <utility>

namespace ember {

using Path = std::filesystem::path;

inline QString toQString(const Path& path) {
    return QString::fromStdString(path.native());
}

inline Path toPath(const QString& path) {
    return path.toStdString();
}

// Where an existing file is moved when a new recording takes its path.
inline Path backupPathOf(Path path) {
    return path += ".old";
}

// Emberscope's folder under $XDG_CACHE_HOME. It may not exist yet.
Path cacheFolder();

// An open file descriptor. Failures are thrown as an Error with the cause; the caller knows which file it was.
class File : public Descriptor {
public:
    using Descriptor::Descriptor;
    explicit File(Descriptor descriptor) : Descriptor(std::move(descriptor)) {}

    // For a path that the user gave, which may be a pipe.
    static File open(const Path& path);
    // For a path that a recording gave, which must not make us open a device or wait on a FIFO.
    static std::optional<File> openIfRegular(const Path& path);
    // An anonymous temporary file in the cache folder, deleted when it is closed.
    static File scratch();

    Path link() const { return "/proc/self/fd/" + std::to_string(descriptor()); }  // even if it has no name
    std::optional<std::uint64_t> sizeIfRegular() const;

    // These fill `into`, unless the file ends first.
    std::size_t readAt(std::uint64_t offset, std::span<std::byte> into) const;
    std::size_t read(std::span<std::byte> into) const;

    // Reads until end of file or `limit` bytes. It ignores the file's size, which /proc does not report.
    std::string readAll(std::size_t limit) const;
    void append(Bytes bytes) const;
};

}  // namespace ember
