#pragma once

#include "core/perfdata/event_list.h"
#include "core/perfdata/sample.h"
#include "core/perfdata/side_records.h"
#include "core/python/frame_copier.h"
#include "core/python/frame_placement.h"

#include <deque>
#include <mutex>

namespace ember {

// A recorded process that has a CPython. A forked child starts with a copy of its parent's facts.
struct PythonProcess {
    struct Facts {
        PythonInterpreter python;
        WallTime start;
        Path firstFolder;  // which the name of its script may be relative to
        bool sharesOurFiles = false;
    };

    Facts facts;
    Nanoseconds knownSince = 0;
    std::vector<std::unique_ptr<PythonFrameReader>>
        readers;            // for each CPU, so that none waits; the last for late reads and copies
    EvalFrames evalFrames;  // for the unwinder's thread
};

// What goes with a sample of such a process.
struct PythonSample {
    Pid thread = 0;
    Nanoseconds time = 0;
    std::shared_ptr<PythonProcess> process;
    PythonReading reading;
    std::uint64_t copyEnd = 0;  // the address at which the copy of its stack ended
    bool awaitsGil = false;
    ProbeNote note;
};

// Finds the Pythons among the recorded processes, and reads their frames for each sample.
class PythonSampler {
public:
    PythonSampler(KernelAccess& kernel, clockid_t clock);

    // For the thread that drains the rings: every record, in the stream's order.
    void observe(const Record& record, const EventList& events, std::optional<EventId> event);
    // For that thread. It stays true for a while, since a script may start one Python after another.
    bool wantsVisits() const;
    // For a SampleWatch.
    void visit(const RecordHead& head, Bytes record, ProbeNote note);
    void assembleProbe(BpfAssembler& program, BpfAssembler::Label needsVisit);  // on the draining thread
    // For the unwinder's thread: every sample, in the stream's order. Nothing if it is not a Python's.
    std::optional<PythonSample> take(Pid thread, Nanoseconds time);

private:
    void observeMapping(const MmapRecord& mmap);
    void observeSample(const Record& record, const EventAttr& attr);
    std::optional<PythonSample> takeVisited(const Sample& sample, const PythonProcess& process);
    void useNote(PythonSample& visited, const Sample& sample, const EventAttr& attr);
    void add(Pid pid, PythonProcess::Facts facts);
    void remove(Pid pid);
    std::shared_ptr<PythonProcess> processOf(Pid pid) const;

    KernelAccess& m_kernel;
    clockid_t m_clock;
    const EventList* m_events = nullptr;
    bool m_hasStarted = false;  // what ran before has been described
    Nanoseconds m_wantedUntil = 0;
    HashMap<std::string, std::optional<PythonInterpreter>> m_files;
    std::optional<FrameCopier> m_copier;

    mutable std::mutex m_processMutex;  // only the draining thread writes
    HashMap<Pid, std::shared_ptr<PythonProcess>> m_processes;
    std::mutex m_sampleMutex;
    std::vector<std::deque<PythonSample>> m_visited;  // for each CPU
    std::deque<PythonSample> m_observed;
};

}  // namespace ember
