#include "app/jvm_agent/dump_file.h"

#include "core/symbols/jit/hotspot_record.h"

#include <elf.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <ctime>

extern "C" const Elf32_Ehdr __ehdr_start [[gnu::visibility("hidden")]];  // NOLINT: the linker's name for our own header

namespace ember {
namespace {

constexpr int appendFlags = O_RDWR | O_APPEND | O_NOFOLLOW | O_CLOEXEC;

}  // namespace

std::uint64_t monotonicNanoseconds() {
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (std::uint64_t(now.tv_sec) * 1'000'000'000) + now.tv_nsec;
}

bool DumpFile::create() {
    std::array<char, 32> path{};
    if (std::snprintf(path.data(), path.size(), "/tmp/jit-%d.dump", getpid()) < 0)
        return false;
    unlink(path.data());  // of an earlier process with this pid
    if (!begin(open(path.data(), appendFlags | O_CREAT | O_EXCL, 0600)))
        return false;
    if (mmap(nullptr, 1, PROT_READ | PROT_EXEC, MAP_PRIVATE, m_descriptor, 0) != MAP_FAILED)
        return true;
    unlink(path.data());
    close();
    return false;
}

bool DumpFile::adopt(const char* path) {
    m_isAdopted = true;
    return begin(open(path, appendFlags));
}

bool DumpFile::begin(int descriptor) {
    constexpr std::uint32_t magic = 0x4A695444;
    constexpr std::uint32_t version = 1;
    constexpr std::uint32_t headerSize = 40;
    m_descriptor = descriptor;
    Buffer header;
    header.add(magic, version, headerSize, std::uint32_t{__ehdr_start.e_machine}, hotSpotRecordKind,
               std::uint32_t(getpid()), monotonicNanoseconds(), std::uint64_t{});
    append(header);
    return m_descriptor >= 0;
}

// The kernel releases the recorder's lock however it ends.
bool DumpFile::hasEnded() {
    pthread_mutex_lock(&m_mutex);
    if (m_descriptor >= 0 && m_isAdopted && flock(m_descriptor, LOCK_SH | LOCK_NB) == 0)
        close();
    const bool isClosed = m_descriptor < 0;
    pthread_mutex_unlock(&m_mutex);
    return isClosed;
}

void DumpFile::append(const Buffer& records) {
    pthread_mutex_lock(&m_mutex);
    for (std::string_view rest = records.view(); m_descriptor >= 0 && !rest.empty();) {
        if (const ssize_t count = write(m_descriptor, rest.data(), rest.size()); count > 0)
            rest.remove_prefix(count);
        else if (errno != EINTR)
            close();
    }
    pthread_mutex_unlock(&m_mutex);
}

void DumpFile::close() {
    ::close(m_descriptor);
    m_descriptor = -1;
}

}  // namespace ember
