#include "core/python/frame_copier.h"

#include <cstddef>

namespace ember {
namespace {

using Route = FrameCopier::Route;
using Piece = FrameCopy::Piece;

constexpr std::size_t maxRoutes = 4096;
constexpr std::size_t maxCopiedCodes = 32'768;

struct CodeKey {
    std::uint64_t process = 0;
    std::uint64_t address = 0;
};

// The program. Its note is the process's serial, and then a piece for the thread's state, each cframe and each frame.
class CopyingProgram {
public:
    CopyingProgram(BpfAssembler& program, BpfAssembler::Label needsVisit)
        : m_program(program), m_needsVisit(needsVisit) {}

    // Now and then it asks for a visit anyway, which notices if the thread has entered another interpreter.
    void findRoute(const BpfMap& routes) {
        constexpr int samplesPerVisit = 128;
        lookUp(routes, SampleProbe::thread);
        m_program.set(route, R0);
        m_program.set(R1, ofRoute(offsetof(Route, samples)));
        m_program.apply(R1, Add, 1);
        m_program.set(ofRoute(offsetof(Route, samples)), R1);
        m_program.apply(R1, And, samplesPerVisit - 1);
        giveUpIf(R1, Equals, 0);
        checkFacts(AddressOf{ofRoute(offsetof(Route, facts))}, Route().facts.size());
        m_program.set(keyProcess, ofRoute(offsetof(Route, process)));
        m_program.set(SampleProbe::content, keyProcess);
        m_program.set(SampleProbe::size, std::int64_t{sizeof Route().process});
    }

    // The last cframe is part of the state, and in 3.10 its link is not initialized.
    void copyStateAndCframes() {
        constexpr int maxCframes = 96;
        const Label done = m_program.newLabel();
        m_program.set(item, ofRoute(offsetof(Route, state)));
        copyItem();
        m_program.set(R1, ofRoute(offsetof(Route, cframeOfState)));
        m_program.jumpIf(R1, Equals, 0, done);
        loadField(item, offsetof(Route, cframeOfState));
        m_program.loop(counter, maxCframes, m_needsVisit, [&](Label end) {
            copyItem();
            m_program.apply(item, Subtract, ofRoute(offsetof(Route, state)));
            m_program.jumpIf(item, IsBelow, std::int64_t{PythonLayout::threadStateSize}, end);
            loadField(item, offsetof(Route, previousCframe));
        });
        m_program.place(done);
    }

    // A thread without frames may have got a new state.
    void findInnermostFrame() {
        const Label inCframe = m_program.newLabel();
        const Label found = m_program.newLabel();
        const auto follow = [&](const Value& object, std::size_t offset) {
            m_program.set(R3, object);
            m_program.apply(R3, Add, ofRoute(offset));
            readWord(R3);
        };
        m_program.set(R1, ofRoute(offsetof(Route, frameOfState)));
        m_program.jumpIf(R1, Equals, 0, inCframe);
        follow(ofRoute(offsetof(Route, state)), offsetof(Route, frameOfState));
        m_program.jump(found);
        m_program.place(inCframe);
        follow(ofRoute(offsetof(Route, state)), offsetof(Route, cframeOfState));
        follow(R0, offsetof(Route, frameOfCframe));
        m_program.place(found);
        giveUpIf(R0, Equals, 0);
        m_program.set(item, R0);
    }

    void copyFrames(const BpfMap& codes) {
        constexpr int maxFrames = 128;
        m_program.loop(counter, maxFrames, m_needsVisit, [&](Label end) {
            const Label hasCode = m_program.newLabel();
            const Label next = m_program.newLabel();
            copyItem();
            m_program.set(R1, ofRoute(offsetof(Route, owner)));
            m_program.jumpIf(R1, Equals, 0, hasCode);
            loadField(R1, offsetof(Route, owner));
            m_program.apply(R1, And, UINT8_MAX);
            m_program.jumpIf(R1, Exceeds, PythonLayout::firstOwnerOfEntryFrames - 1, next);
            m_program.place(hasCode);
            numberCode(codes);
            m_program.place(next);
            loadField(item, offsetof(Route, previousFrame));
            m_program.jumpIf(item, Equals, 0, end);
        });
    }

private:
    using enum BpfAssembler::Register;
    using enum BpfAssembler::Comparison;
    using enum BpfAssembler::Operation;
    using AddressOf = BpfAssembler::AddressOf;
    using Label = BpfAssembler::Label;
    using Register = BpfAssembler::Register;
    using Value = BpfAssembler::Value;
    using Word = BpfAssembler::Word;

    static constexpr Register route = R7;
    static constexpr Register item = R8;  // of the list that is being walked
    static constexpr Register counter = R9;
    static constexpr Word piece{Stack, -16};  // the address of the latest
    static constexpr Word scratch{Stack, -24};
    static constexpr Word keyProcess{Stack, -40};  // these two are a CodeKey
    static constexpr Word keyAddress{Stack, -32};
    static constexpr Word checked{Stack, -48};  // the address of some facts

    static Word ofRoute(std::size_t offset) { return {route, std::ptrdiff_t(offset)}; }

    void giveUpIf(Register left, BpfAssembler::Comparison comparison, const Value& right) {
        m_program.jumpIf(left, comparison, right, m_needsVisit);
    }

    // These two leave their result in R0.
    void lookUp(const BpfMap& map, Word key) {
        m_program.call(BPF_FUNC_map_lookup_elem, {&map, AddressOf{key}});
        giveUpIf(R0, Equals, 0);
    }

    void readWord(Register address) {
        m_program.call(BPF_FUNC_probe_read_user, {AddressOf{scratch}, 8, address});
        giveUpIf(R0, Differs, 0);
        m_program.set(R0, scratch);
    }

    void checkFacts(const Value& first, std::size_t count) {
        const Label end = m_program.newLabel();
        m_program.set(checked, first);
        for (std::ptrdiff_t fact = 0; count-- > 0; fact += sizeof(MemoryFact)) {
            m_program.set(R3, checked);
            m_program.set(R3, Word{R3, fact + std::ptrdiff_t{offsetof(MemoryFact, address)}});
            m_program.jumpIf(R3, Equals, 0, end);
            readWord(R3);
            m_program.set(R1, checked);
            giveUpIf(R0, Differs, Word{R1, fact + std::ptrdiff_t{offsetof(MemoryFact, word)}});
        }
        m_program.place(end);
    }

    // Appends a piece. The kernel must be able to prove that `loadField` stays inside the note.
    void copyItem() {
        constexpr std::int64_t pieceSize = sizeof(Piece);
        m_program.set(R1, SampleProbe::size);
        giveUpIf(R1, Exceeds, SampleProbe::capacity - (2 * pieceSize));
        m_program.set(SampleProbe::size, AddressOf{{R1, pieceSize}});
        m_program.apply(R1, Add, AddressOf{SampleProbe::content});
        m_program.set(piece, R1);
        m_program.set(Word{R1, offsetof(Piece, address)}, item);
        m_program.call(BPF_FUNC_probe_read_user,
                       {AddressOf{{R1, offsetof(Piece, bytes)}}, std::int64_t{sizeof Piece().bytes}, item});
        giveUpIf(R0, Differs, 0);
    }

    // The word of the latest piece whose offset is in that member of the route.
    void loadField(Register target, std::size_t member) {
        m_program.set(target, ofRoute(member));
        m_program.apply(target, And, std::int64_t{sizeof(Piece) - 1});
        m_program.apply(target, Add, piece);
        m_program.set(target, Word{target, offsetof(Piece, bytes)});
    }

    void numberCode(const BpfMap& codes) {
        const auto requireUnlessZero = [&](std::ptrdiff_t member, const Value& actual) {
            const Label isMet = m_program.newLabel();
            m_program.set(R1, Word{R0, member});
            m_program.jumpIf(R1, Equals, 0, isMet);
            giveUpIf(R1, Differs, actual);
            m_program.place(isMet);
        };
        loadField(R1, offsetof(Route, code));
        m_program.apply(R1, And, std::int64_t(~PythonLayout::tagBits));
        m_program.set(keyAddress, R1);
        lookUp(codes, keyProcess);
        loadField(R2, offsetof(Route, globals));
        requireUnlessZero(offsetof(FrameCopier::Code, globals), R2);
        requireUnlessZero(offsetof(FrameCopier::Code, route), ofRoute(offsetof(Route, serial)));
        m_program.set(R1, piece);
        m_program.set(Word{R1, offsetof(Piece, code)}, Word{R0, offsetof(FrameCopier::Code, number)});
        checkFacts(AddressOf{{R0, offsetof(FrameCopier::Code, facts)}}, FrameCopier::Code().facts.size());
    }

    BpfAssembler& m_program;
    Label m_needsVisit;
};

// That of a module has the file's name. Checking it for each frame would take the kernel too long to verify.
bool hasLongProof(const PythonCode& code) {
    return code.proof.size() > FrameCopier::Code().facts.size();
}

// Nothing if the program could not copy all that such a reading needs.
std::optional<Route> routeOf(const PythonReading& reading, const PythonLayout& layout) {
    const auto& frame = layout.frame;
    const std::uint64_t furthest =
        std::max({layout.thread.frame, frame.previous, frame.code, frame.globals, frame.instruction, frame.owner});
    std::vector<MemoryFact> facts{{reading.onlyState + layout.thread.threadId, reading.threadId}};
    for (const PythonFrame& each : reading.frames) {
        if (hasLongProof(*each.code) && std::ranges::search(facts, each.code->proof).empty())
            facts.insert(facts.end(), each.code->proof.begin(), each.code->proof.end());
    }
    if (reading.onlyState == 0 || frame.tlbcIndex != 0 || furthest + 8 > sizeof Piece().bytes ||
        facts.size() > Route().facts.size())
        return std::nullopt;
    Route route{.state = reading.onlyState,
                .frameOfState = layout.thread.frame,
                .cframeOfState = layout.thread.cframe,
                .frameOfCframe = layout.cframe.currentFrame,
                .previousCframe = layout.cframe.previous,
                .previousFrame = frame.previous,
                .code = frame.code,
                .globals = frame.globals,
                .owner = frame.owner};
    std::ranges::copy(facts, route.facts.begin());
    return route;
}

}  // namespace

FrameCopier::FrameCopier()
    : m_routes(BPF_MAP_TYPE_HASH, sizeof ProbeNote().thread, sizeof(Route), maxRoutes),
      m_codes(BPF_MAP_TYPE_HASH, sizeof(CodeKey), sizeof(Code), maxCopiedCodes) {}

void FrameCopier::assemble(BpfAssembler& program, BpfAssembler::Label needsVisit) const {
    CopyingProgram steps(program, needsVisit);
    steps.findRoute(m_routes);
    steps.copyStateAndCframes();
    steps.findInnermostFrame();
    steps.copyFrames(m_codes);
}

// When a map is full, as of threads that have ended, everything is learned anew.
void FrameCopier::learn(Pid pid, std::uint64_t thread, const PythonLayout& layout, const PythonReading& reading) {
    if (reading.frames.empty())
        return;
    Process& process = m_processes[pid];
    if (process.serial == 0)
        process.serial = ++m_lastSerial;
    const std::optional<Route> route = routeOf(reading, layout);
    if (!route) {
        if (process.routeOfThread.erase(thread) > 0)
            m_routes.erase(thread);
        return;
    }
    const auto teach = [&](const PythonFrame& frame) {
        return teachCode(process, frame, process.routeOfThread.at(thread).serial);
    };
    if (!teachRoute(process, thread, *route) || !std::ranges::all_of(reading.frames, teach) ||
        (reading.shim && !teach({.code = reading.shim}))) {
        while (!m_processes.empty())
            forget(m_processes.begin()->first);
    }
}

bool FrameCopier::teachRoute(Process& process, std::uint64_t thread, Route route) {
    Route& known = process.routeOfThread[thread];
    route.process = process.serial;
    route.serial = known.serial;
    if (route == known)
        return true;
    route.serial = ++m_lastSerial;
    known = route;
    return m_routes.set(thread, route);
}

// Each CPU's reader has a PythonCode of its own for the same object, so they are compared as CodeObjects does.
bool FrameCopier::teachCode(Process& process, const PythonFrame& frame, std::uint64_t route) {
    const PythonCode& code = *frame.code;
    const auto [known, isNew] = process.codeAt.try_emplace(code.address);
    Code wanted{.number = known->second.number, .globals = code.proof.empty() ? frame.globals : 0};
    if (hasLongProof(code))
        wanted.route = route;
    else
        std::ranges::copy(code.proof, wanted.facts.begin());
    if (!isNew && wanted == known->second)
        return true;
    wanted.number = process.codes.size();
    known->second = wanted;
    process.codes.push_back(frame.code);
    return process.codes.size() <= 4 * maxCopiedCodes && m_codes.set(CodeKey{process.serial, code.address}, wanted);
}

void FrameCopier::forget(Pid pid) {
    const auto found = m_processes.find(pid);
    if (found == m_processes.end())
        return;
    const Process& process = found->second;
    for (const auto& [thread, route] : process.routeOfThread)
        m_routes.erase(thread);
    for (const auto& [address, code] : process.codeAt)
        m_codes.erase(CodeKey{process.serial, address});
    m_processes.erase(found);
}

std::optional<FrameCopy> FrameCopier::copyIn(const ProbeNote& note, Pid pid) const {
    ByteReader content(note.content);
    const auto process = m_processes.find(pid);
    if (process == m_processes.end() || content.u64("process") != process->second.serial)
        return std::nullopt;
    return FrameCopy(Bytes(note.content).subspan(sizeof Route().process), process->second.codes);
}

}  // namespace ember
