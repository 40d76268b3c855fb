#pragma once

#include "core/python/frame_copy.h"
#include "core/python/interpreter.h"

#include <chrono>

namespace ember {

struct PythonFrame {
    std::shared_ptr<const PythonCode> code;
    std::int64_t offset = 0;  // of its instruction, as CodeLines takes it
    // An address in the native frame of the eval loop that runs it. Before 3.10 there is none, and this is 0.
    std::uint64_t anchor = 0;
    std::uint64_t globals = 0;
};

// A thread's Python frames, read at a sample or just after it.
struct PythonReading {
    enum class Status : std::uint8_t { Read, Failed, Forbidden };

    Status status = Status::Failed;
    std::vector<PythonFrame> frames;  // innermost first
    // The addresses at which its native stack then differed from the sample's copy, ascending. With anchors, only those
    // near the innermost.
    std::vector<std::uint64_t> changedWords;

    // For a FrameCopier to learn from.
    std::uint64_t onlyState = 0;  // 0 if the thread has one in several interpreters
    std::uint64_t threadId = 0;
    std::shared_ptr<const PythonCode> shim;  // the code of the frames around constructors, which are left out
};

// Reads the Python frames of one process's threads from outside. One thread at a time may use it.
class PythonFrameReader {
public:
    // The interpreter must outlive it, and have a layout.
    explicit PythonFrameReader(const PythonInterpreter& python);

    PythonReading read(Pid thread, std::uint64_t stackPointer, Bytes stackCopy);
    // Takes nothing from the process, which may have ended.
    PythonReading read(const FrameCopy& copy, std::uint64_t stackPointer, Bytes stackCopy);

private:
    using Clock = std::chrono::steady_clock;

    struct Thread {
        std::vector<std::uint64_t> states;  // its PyThreadState in each interpreter, the newest first
        std::uint64_t id = 0;               // its pthread_t
        Clock::time_point foundAt;
        ProcessMemory::Footprint footprint;
    };

    void readThread(Pid tid, std::uint64_t stackPointer, Thread& thread, std::vector<PythonFrame>& frames);
    void findStates(Pid tid, std::uint64_t stackPointer, Thread& thread);
    void addFramesOf(std::uint64_t state, std::vector<PythonFrame>& frames);
    void addFramesUpTo310(std::uint64_t state, std::vector<PythonFrame>& frames);
    void addFramesOf311(std::uint64_t state, std::vector<PythonFrame>& frames);
    void addFramesFrom312(std::uint64_t innermost, std::vector<PythonFrame>& frames);
    // Visits a linked list, up to but without `last`.
    void forEachIn(std::uint64_t first, PythonLayout::Offset link, const auto& visit, std::uint64_t last = 0);
    PythonFrame frameAt(std::uint64_t frame);
    std::vector<std::uint64_t> changesTo(Pid thread, std::uint64_t start, Bytes stackCopy);

    const PythonInterpreter& m_python;
    const PythonLayout& m_layout;
    ProcessMemory m_memory;
    CodeObjects m_codes;
    const FrameCopy* m_copy = nullptr;  // while one is read
    std::shared_ptr<const PythonCode> m_shim;
    HashMap<Pid, Thread> m_threads;
    std::vector<std::byte> m_stack;
};

}  // namespace ember
