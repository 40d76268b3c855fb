// Writes perf's jitdump format.
#pragma once

#include "app/jvm_agent/buffer.h"

#include <pthread.h>

#include <cstdint>

namespace ember {

std::uint64_t monotonicNanoseconds();

// Appends a record's header, and fills in its size when it is destroyed.
class DumpRecord {
public:
    static constexpr std::uint32_t codeLoad = 0;
    static constexpr std::uint32_t debugInfo = 2;

    DumpRecord(Buffer& out, std::uint32_t kind, std::uint64_t time) : m_out(out), m_start(out.size()) {
        out.add(kind, std::uint32_t{}, time);
    }
    DumpRecord(const DumpRecord&) = delete;
    DumpRecord& operator=(const DumpRecord&) = delete;
    ~DumpRecord() { m_out.overwrite(m_start + sizeof(std::uint32_t), std::uint32_t(m_out.size() - m_start)); }

private:
    Buffer& m_out;
    std::size_t m_start;
};

// Any thread may use it. Nothing is buffered, so all is there when the JVM is killed.
class DumpFile {
public:
    // Creates /tmp/jit-PID.dump, and maps it, which is how a recorder learns of it. False on failure.
    bool create();
    // For an empty file that a recorder has made, and keeps locked while it records.
    bool adopt(const char* path);

    // Whether the records are no longer wanted, or cannot be written. The file is then closed.
    bool hasEnded();
    void append(const Buffer& records);

private:
    bool begin(int descriptor);
    void close();

    pthread_mutex_t m_mutex = PTHREAD_MUTEX_INITIALIZER;
    int m_descriptor = -1;
    bool m_isAdopted = false;
};

}  // namespace ember
