#pragma once

#include "core/python/frame_reader.h"
#include "core/rings/sample_probe.h"

namespace ember {

// The body of a SampleProbe that copies a thread's Python frames, so that its sample needs no visit. A code object's
// address may be reused before the copy is read, so it copies only frames whose code a visit has taught it.
// One thread at a time may use it, in the order of the samples.
class FrameCopier {
public:
    FrameCopier();  // throws as a BpfMap does

    void assemble(BpfAssembler& program, BpfAssembler::Label needsVisit) const;

    // `thread` is that of the visited sample's note.
    void learn(Pid pid, std::uint64_t thread, const PythonLayout& layout, const PythonReading& reading);
    void forget(Pid pid);
    // Nothing if the process has been forgotten since.
    std::optional<FrameCopy> copyIn(const ProbeNote& note, Pid pid) const;

    // What the program needs to know of a thread. The offsets are those of the layout.
    struct Route {
        std::uint64_t process = 0;  // a serial number, since a pid is reused
        std::uint64_t serial = 0;
        std::uint64_t samples = 0;  // counted by the program
        std::uint64_t state = 0;
        std::uint64_t frameOfState = 0;
        std::uint64_t cframeOfState = 0;
        std::uint64_t frameOfCframe = 0;
        std::uint64_t previousCframe = 0;
        std::uint64_t previousFrame = 0;
        std::uint64_t code = 0;
        std::uint64_t globals = 0;
        std::uint64_t owner = 0;
        std::array<MemoryFact, 64> facts{};  // it is valid while these hold. The rest have no address

        bool operator==(const Route&) const = default;
    };

    // What it needs to know of a code object.
    struct Code {
        std::uint64_t number = 0;   // in the process's `codes`
        std::uint64_t globals = 0;  // that its frame must have, unless 0
        std::uint64_t route = 0;    // the serial of the route that has its proof, if that is too long for here
        std::array<MemoryFact, 6> facts{};

        bool operator==(const Code&) const = default;
    };

private:
    struct Process {
        std::uint64_t serial = 0;
        std::vector<std::shared_ptr<const PythonCode>> codes;
        // As the maps have them.
        HashMap<std::uint64_t, Route> routeOfThread;
        HashMap<std::uint64_t, Code> codeAt;
    };

    bool teachCode(Process& process, const PythonFrame& frame, std::uint64_t route);
    bool teachRoute(Process& process, std::uint64_t thread, Route route);

    BpfMap m_routes;
    BpfMap m_codes;
    HashMap<Pid, Process> m_processes;
    std::uint64_t m_lastSerial = 0;
};

}  // namespace ember
