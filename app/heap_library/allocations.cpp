#include "app/heap_library/allocations.h"

#include "app/heap_library/next_symbol.h"
#include "app/heap_library/stack_walk.h"

#include <numbers>

namespace ember::heap {
namespace {

struct SamplingThread {
    std::uint64_t random = 0;
    std::int32_t pid = 0;  // for which `random` was seeded
    bool isBusy = false;   // a signal handler may allocate while it is
};

thread_local SamplingThread samplingThread;

// Right to six digits. Linking the maths library would load it into the program.
double logarithmOf(std::uint64_t number) {
    const int exponent = std::bit_width(number) - 1;
    const double mantissa = double(number) / double(std::uint64_t{1} << exponent);
    const double z = (mantissa - 1) / (mantissa + 1);
    double series = 0;
    for (const double factor : {1.0 / 11, 1.0 / 9, 1.0 / 7, 1.0 / 5, 1.0 / 3, 1.0})
        series = (series * z * z) + factor;
    return (exponent * std::numbers::ln2) + (2 * z * series);
}

// Exponential gaps make each byte as likely to be sampled as any other, whatever the program's rhythm.
std::uint64_t drawGap() {
    std::uint64_t bits = samplingThread.random += goldenRatio;  // SplitMix64
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
    const double exponential = (53 * std::numbers::ln2) - logarithmOf((bits >> 11U) | 1U);
    return 1 + std::uint64_t(exponential * double(invitation.interval));
}

// An allocation comes here if it has reached the end of its thread's gap, or if no gap has been drawn yet.
bool isSampled(std::size_t size) {
    std::uint64_t& gap = allocatingThread.untilSample;
    if (std::exchange(samplingThread.pid, connection->pid) != connection->pid)
        samplingThread.random = (now() * goldenRatio) ^ reinterpret_cast<std::uintptr_t>(&gap) ^ connection->pid;
    const bool hasGap = gap != 0;
    const bool isHit = hasGap || sampledSizeOf(size, invitation.interval) >= drawGap();
    gap = drawGap();
    return isHit;
}

// With its parent's gap, every child would sample the same byte.
void startProcess() {
    const KeptErrno kept;
    allocatingThread.untilSample = 0;
    openChannel();
}

// The recorder also learns of a process that allocates nothing through this library.
[[gnu::constructor]] void startProgram() {
    using Handler = void (*)();
    startProcess();
    const std::uintptr_t ofGlibc = findAfterUs("__register_atfork").address;
    const std::uintptr_t registrar = ofGlibc != 0 ? ofGlibc : findAfterUs("pthread_atfork").address;
    if (connection && registrar != 0)
        reinterpret_cast<int (*)(Handler, Handler, Handler, void*)>(registrar)(nullptr, nullptr, &startProcess,
                                                                               nullptr);
}

}  // namespace

void sampleAllocation(std::uint64_t address, std::size_t size) {
    if (std::exchange(samplingThread.isBusy, true))
        return;
    const KeptErrno kept;
    if (Channel* channel = openChannel(); channel && invitation.takesAll())
        sendWithStack(*channel, MessageKind::Allocate, address, size);
    else if (channel && isSampled(size))
        sendWithStack(*channel, channel->sampled.add(address) ? MessageKind::AllocateCounted : MessageKind::Allocate,
                      address, size);
    samplingThread.isBusy = false;
}

PendingFree::PendingFree(Channel& channel, const void* block)
    : m_channel(channel),
      m_address(reinterpret_cast<std::uintptr_t>(block) & addressMask),
      m_isTemporary(reinterpret_cast<std::uintptr_t>(block) == allocatingThread.lastBlock),
      m_wasListed(!invitation.takesAll() && channel.sampled.remove(m_address)),
      m_message(channel, offsetof(MessageBody, size)) {}

void PendingFree::send() const {
    if (!m_message)
        return;
    m_message.body().address = m_address;
    m_message.send(m_isTemporary ? MessageKind::FreeTemporary : MessageKind::Free);
}

void PendingFree::cancel() const {
    if (m_wasListed)
        m_channel.sampled.add(m_address);
    if (m_message)
        m_message.send(MessageKind::Padding);
}

void sendFree(Channel& channel, const void* block) {
    PendingFree(channel, block).send();
}

}  // namespace ember::heap
