#pragma once

#include "core/rings/bpf.h"
#include "core/rings/event_set.h"

namespace ember {

// What a SampleProbe saw at a sample's instant.
struct ProbeNote {
    std::uint64_t thread = 0;        // by the kernel's own ids, which differ from a sample's in a pid namespace
    std::vector<std::byte> content;  // empty if the probe asked for a visit
};

// A BPF program that runs inside each sample's interrupt. It writes a note into the ring, just before the sample. If it
// cannot copy what a visit would read, it also rings its CPU's bell, which a thread can wait for.
class SampleProbe {
public:
    using Word = BpfAssembler::Word;

    // Appends the instructions that fill in `content` and its `size`, or jump to `needsVisit`. They must keep R6, and
    // the uppermost word of the stack.
    using Body = std::function<void(BpfAssembler& program, BpfAssembler::Label needsVisit)>;
    static constexpr Word thread{BpfAssembler::R6, 0};
    static constexpr Word size{BpfAssembler::R6, 8};
    static constexpr Word content{BpfAssembler::R6, 16};
    static constexpr std::int64_t capacity = 30'000;  // of the content, in bytes

    // The events keep the program until they are closed. Throws a std::system_error if the user or the kernel cannot.
    SampleProbe(const RingSet& rings, const EventSet& events, clockid_t clock, const Body& body);

    bool isNote(const RecordHead& head) const { return head.id == m_cpus.at(head.cpu).noteId; }
    static ProbeNote noteIn(std::span<const std::byte> record);

    // Answers the earlier rings, and waits for the next, or until `interrupt` is readable.
    void awaitBell(int cpu, int interrupt) const;
    bool isRinging(int cpu) const { return m_cpus.at(cpu).bell->fill() > 0; }

private:
    struct Cpu {
        std::unique_ptr<Ring> bell;
        Descriptor bellWriter;
        Descriptor noteWriter;
        std::uint64_t noteId = 0;
    };

    BpfAssembler assemble(const Body& body) const;

    BpfMap m_drafts;  // of each CPU's note
    BpfMap m_noteWriters;
    BpfMap m_bellWriters;
    std::map<int, Cpu> m_cpus;
};

}  // namespace ember
