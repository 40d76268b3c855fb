#include "core/python/frame_reader.h"

#include <sys/syscall.h>
#include <unistd.h>

#include <system_error>

namespace ember {
namespace {

constexpr std::size_t usualDepth = 40;

// An address in the thread's `struct pthread`, whose own address is its pthread_t. glibc registers it; musl gives 0.
std::uint64_t robustListOf(Pid thread) {
    std::uint64_t head = 0;
    std::size_t size = 0;
    syscall(SYS_get_robust_list, thread, &head, &size);
    return head;
}

// The offset and size of the part of a stack's copy that holds the innermost eval loop and its nearest callees.
std::pair<std::size_t, std::size_t> partToCompare(std::uint64_t anchor, std::uint64_t stackPointer,
                                                  std::size_t copySize) {
    constexpr std::size_t below = 2048;
    constexpr std::size_t above = 512;
    if (anchor < stackPointer)
        return {0, copySize};
    const std::size_t end = std::min<std::size_t>((anchor - stackPointer) / 8 * 8 + above, copySize / 8 * 8);
    const std::size_t size = std::min(end, below + above);
    return {end - size, size};
}

}  // namespace

PythonFrameReader::PythonFrameReader(const PythonInterpreter& python)
    : m_python(python), m_layout(python.layout.value()), m_codes(m_layout, m_memory) {}

// The native stack is read last: if it is still as it was sampled, so were the frames.
PythonReading PythonFrameReader::read(Pid thread, std::uint64_t stackPointer, Bytes stackCopy) {
    constexpr std::size_t maxThreads = 4096;
    if (m_threads.size() > maxThreads)
        m_threads.clear();
    Thread& known = m_threads[thread];
    try {
        PythonReading reading{PythonReading::Status::Read};
        reading.frames.reserve(usualDepth);
        m_memory.begin(thread, known.footprint, stackPointer, stackCopy);
        readThread(thread, stackPointer, known, reading.frames);
        m_memory.end(known.footprint);
        reading.onlyState = known.states.size() == 1 ? known.states.front() : 0;
        reading.threadId = known.id;
        reading.shim = m_shim;
        if (!reading.frames.empty()) {
            const auto [from, size] = partToCompare(reading.frames.front().anchor, stackPointer, stackCopy.size());
            reading.changedWords = changesTo(thread, stackPointer + from, stackCopy.subspan(from, size));
        }
        return reading;
    } catch (const std::exception& error) {
        known = {};
        const auto* refusal = dynamic_cast<const std::system_error*>(&error);
        return {refusal && refusal->code().value() == EPERM ? PythonReading::Status::Forbidden
                                                            : PythonReading::Status::Failed};
    }
}

PythonReading PythonFrameReader::read(const FrameCopy& copy, std::uint64_t stackPointer, Bytes stackCopy) {
    PythonReading reading{PythonReading::Status::Read};
    reading.frames.reserve(usualDepth);
    m_memory.beginCopy(std::bind_front(&FrameCopy::bytesFrom, &copy), stackPointer, stackCopy);
    m_copy = &copy;
    try {
        addFramesOf(copy.state(), reading.frames);
    } catch (const TornRead&) {
        reading = {};
    }
    m_copy = nullptr;
    return reading;
}

// A native thread that calls into Python may get a new state each time.
void PythonFrameReader::readThread(Pid tid, std::uint64_t stackPointer, Thread& thread,
                                   std::vector<PythonFrame>& frames) {
    using namespace std::chrono_literals;
    const auto addAll = [&] {
        for (const std::uint64_t state : thread.states) {
            if (m_memory.at(state + m_layout.thread.threadId) == thread.id)
                addFramesOf(state, frames);
        }
    };
    if (Clock::now() - thread.foundAt < 100ms)
        addAll();
    if (frames.empty()) {
        findStates(tid, stackPointer, thread);
        addAll();
    }
}

// A state names its thread only by its pthread_t, or by an id of another pid namespace. Without a robust list: that
// address lies just above the thread's stack, except for the main thread, whose state is the oldest.
void PythonFrameReader::findStates(Pid tid, std::uint64_t stackPointer, Thread& thread) {
    constexpr std::uint64_t largestPthread = 4096;
    std::vector<std::pair<std::uint64_t, std::uint64_t>> states;  // each with its thread
    forEachIn(m_memory.at(m_python.runtime.start + m_layout.interpretersHead), m_layout.interpreter.next,
              [&](std::uint64_t interpreter) {
                  forEachIn(m_memory.at(interpreter + m_layout.interpreter.threadsHead), m_layout.thread.next,
                            [&](std::uint64_t state) {
                                states.emplace_back(state, m_memory.at(state + m_layout.thread.threadId));
                            });
              });
    const std::uint64_t robustList = robustListOf(tid);
    std::uint64_t own = UINT64_MAX;
    for (const auto& [state, id] : states) {
        if (robustList != 0 ? robustList - id < largestPthread : id > stackPointer)
            own = std::min(own, id);
    }
    thread.id = own == UINT64_MAX && robustList == 0 && !states.empty() ? states.back().second : own;
    thread.foundAt = robustList == 0 ? Clock::time_point() : Clock::now();  // a starting thread has none yet
    thread.states.clear();
    for (const auto& [state, id] : states) {
        if (id == thread.id)
            thread.states.push_back(state);
    }
}

void PythonFrameReader::addFramesOf(std::uint64_t state, std::vector<PythonFrame>& frames) {
    if (m_layout.minor <= 10)
        addFramesUpTo310(state, frames);
    else if (m_layout.minor == 11)
        addFramesOf311(state, frames);
    else if (m_layout.minor == 12)
        addFramesFrom312(m_memory.at(m_memory.at(state + m_layout.thread.cframe) + m_layout.cframe.currentFrame),
                         frames);
    else
        addFramesFrom312(m_memory.at(state + m_layout.thread.frame), frames);
}

// Each frame has an eval loop of its own, which in 3.10 has a cframe. The last cframe is part of the state, and its
// link is not initialized.
void PythonFrameReader::addFramesUpTo310(std::uint64_t state, std::vector<PythonFrame>& frames) {
    const std::size_t first = frames.size();
    forEachIn(m_memory.at(state + m_layout.thread.frame), m_layout.frame.previous,
              [&](std::uint64_t frame) { frames.push_back(frameAt(frame)); });
    if (m_layout.thread.cframe == 0)
        return;
    const auto isRoot = [state](std::uint64_t cframe) { return cframe - state < PythonLayout::threadStateSize; };
    const std::span own = std::span(frames).subspan(first);
    std::uint64_t cframe = m_memory.at(state + m_layout.thread.cframe);
    auto frame = own.begin();
    for (; frame != own.end() && !isRoot(cframe); cframe = m_memory.at(cframe + m_layout.cframe.previous))
        (frame++)->anchor = cframe;
    if (frame != own.end() || !isRoot(cframe))
        std::ranges::for_each(own, [](PythonFrame& each) { each.anchor = 0; });
}

// An eval loop runs the frames from its cframe's current one to that of the cframe before.
void PythonFrameReader::addFramesOf311(std::uint64_t state, std::vector<PythonFrame>& frames) {
    const auto currentOf = [&](std::uint64_t cframe) {
        return cframe == 0 ? 0 : m_memory.at(cframe + m_layout.cframe.currentFrame);
    };
    forEachIn(m_memory.at(state + m_layout.thread.cframe), m_layout.cframe.previous, [&](std::uint64_t cframe) {
        const auto add = [&](std::uint64_t frame) { frames.emplace_back(frameAt(frame)).anchor = cframe; };
        forEachIn(currentOf(cframe), m_layout.frame.previous, add,
                  currentOf(m_memory.at(cframe + m_layout.cframe.previous)));
    });
}

// An eval loop begins by linking an entry frame, which lies on the native stack.
void PythonFrameReader::addFramesFrom312(std::uint64_t innermost, std::vector<PythonFrame>& frames) {
    std::size_t anchored = frames.size();
    forEachIn(innermost, m_layout.frame.previous, [&](std::uint64_t frame) {
        if (m_memory.at<std::uint8_t>(frame + m_layout.frame.owner) >= PythonLayout::firstOwnerOfEntryFrames) {
            for (; anchored < frames.size(); ++anchored)
                frames[anchored].anchor = frame;
        } else if (PythonFrame own = frameAt(frame); own.code->file == "__init__") {
            m_shim = std::move(own.code);
        } else {
            frames.push_back(std::move(own));
        }
    });
    if (anchored < frames.size())
        throw TornRead();
}

void PythonFrameReader::forEachIn(std::uint64_t first, PythonLayout::Offset link, const auto& visit,
                                  std::uint64_t last) {
    constexpr int longestList = 1 << 15;  // a torn one can be a cycle
    int length = 0;
    for (std::uint64_t item = first; item != last && item != 0; item = m_memory.at(item + link)) {
        if (++length > longestList)
            throw TornRead();
        visit(item);
    }
}

PythonFrame PythonFrameReader::frameAt(std::uint64_t frame) {
    const std::uint64_t code = m_memory.at(frame + m_layout.frame.code) & ~PythonLayout::tagBits;
    std::int64_t offset = 0;
    if (m_layout.minor <= 10) {
        offset = std::int64_t{m_memory.at<std::int32_t>(frame + m_layout.frame.instruction)} *
                 (m_layout.minor == 10 ? 2 : 1);
    } else {
        const std::uint64_t copy =
            m_layout.frame.tlbcIndex == 0 ? 0 : m_memory.at<std::uint32_t>(frame + m_layout.frame.tlbcIndex);
        const std::uint64_t bytecode = copy == 0 ? code + m_layout.code.bytecode
                                                 : m_memory.at(m_memory.at(code + m_layout.code.tlbc) + 8 + (8 * copy));
        offset = std::int64_t(m_memory.at(frame + m_layout.frame.instruction) - bytecode);
    }
    const std::uint64_t globals = m_memory.at(frame + m_layout.frame.globals);
    return {.code = m_copy ? m_copy->codeOf(frame) : m_codes.at(code, globals), .offset = offset, .globals = globals};
}

std::vector<std::uint64_t> PythonFrameReader::changesTo(Pid thread, std::uint64_t start, Bytes stackCopy) {
    m_stack.resize(std::max(m_stack.size(), stackCopy.size()));
    const std::span<std::byte> now = std::span(m_stack).first(stackCopy.size());
    if (readFromProcess(thread, start, now) != now.size())
        throw TornRead();
    std::vector<std::uint64_t> changed;
    if (asText(now) == asText(stackCopy))
        return changed;
    for (std::size_t offset = 0; offset + 8 <= now.size(); offset += 8) {
        if (std::memcmp(&now[offset], &stackCopy[offset], 8) != 0)
            changed.push_back(start + offset);
    }
    return changed;
}

}  // namespace ember
