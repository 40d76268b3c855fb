#include "core/unwind/architecture.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace ember {
namespace {

using namespace std::string_view_literals;

constexpr std::uint8_t none = Architecture::ignored;

constexpr auto registerPlus = ValueRule::registerPlus;
constexpr auto savedAt = ValueRule::savedAt;

// The frame pointer points at its caller's value, with the return address above it.
FrameRule frameRecord(std::uint8_t framePointer, std::int32_t wordSize) {
    return {registerPlus(framePointer, 2 * wordSize), savedAt(-wordSize), {{framePointer, -2 * wordSize}}};
}

constexpr std::uint64_t lowBits(unsigned count) {
    return (std::uint64_t{1} << count) - 1;
}

std::vector<std::uint8_t> inOrder(std::size_t count) {
    std::vector<std::uint8_t> registers(count);
    std::iota(registers.begin(), registers.end(), 0);
    return registers;
}

Architecture amd64() {
    constexpr std::uint8_t bp = 6;
    constexpr std::uint8_t sp = 7;
    return {.wordSize = 8,
            .stackPointer = sp,
            .programCounter = 16,
            .registerOfPerfBit = {0,    3,    2,    1,    4, 5, bp, sp, 16, none, none, none,
                                  none, none, none, none, 8, 9, 10, 11, 12, 13,   14,   15},
            .atFunctionEntry = {registerPlus(sp, 8), savedAt(-8)},
            .withFramePointer = frameRecord(bp, 8),
            .fiberEntryCode = "\x48\x89\xdc\x48\x8b\x3c\x24"sv};  // mov %rbx, %rsp; mov (%rsp), %rdi
}

Architecture ia32() {
    constexpr std::uint8_t sp = 4;
    constexpr std::uint8_t bp = 5;
    return {.wordSize = 4,
            .stackPointer = sp,
            .programCounter = 8,
            .registerOfPerfBit = {0, 3, 1, 2, 6, 7, bp, sp, 8},
            .codeAddressMask = UINT32_MAX,
            .atFunctionEntry = {registerPlus(sp, 4), savedAt(-4)},
            .withFramePointer = frameRecord(bp, 4)};
}

Architecture arm64() {
    constexpr std::uint8_t fp = 29;
    constexpr std::uint8_t lr = 30;
    constexpr std::uint8_t sp = 31;
    constexpr std::uint8_t pc = 32;
    constexpr std::int32_t savedRegisters = 312;  // their offset in the kernel's signal frame
    FrameRule signal{registerPlus(sp, savedRegisters), savedAt(8 * pc), {}, {}, true};
    for (std::uint8_t number = 0; number <= sp; ++number)
        signal.saved.push_back({number, 8 * number});
    return {.wordSize = 8,
            .stackPointer = sp,
            .programCounter = pc,
            .registerOfPerfBit = inOrder(pc + 1),
            .codeAddressMask = lowBits(48),
            .narrowerMasks = {lowBits(47), lowBits(42), lowBits(39), lowBits(36)},
            .linkRegister = lr,
            .atFunctionEntry = {registerPlus(sp, 0), registerPlus(lr, 0)},
            .withFramePointer = frameRecord(fp, 8),
            .inSignalTrampoline = signal,
            .signalTrampolineCode = "\x68\x11\x80\xd2\x01\x00\x00\xd4"sv};  // mov x8, #139; svc #0
}

// Its compilers disagree on the layout of frames, so frame pointers cannot be followed.
Architecture arm32() {
    constexpr std::uint8_t sp = 13;
    constexpr std::uint8_t lr = 14;
    constexpr std::uint8_t pc = 15;
    return {.wordSize = 4,
            .stackPointer = sp,
            .programCounter = pc,
            .registerOfPerfBit = inOrder(pc + 1),
            .codeAddressMask = UINT32_MAX - 1,
            .linkRegister = lr,
            .atFunctionEntry = {registerPlus(sp, 0), registerPlus(lr, 0)}};
}

std::string_view machineOfMask(std::uint64_t registerMask) {
    switch (static_cast<std::uint32_t>(registerMask)) {
    case 0xff0fff:
    case 0xfff:
        return "x86";
    case 0xffffffff:
    case 0xffff:
        return "arm";
    default:
        return {};
    }
}

}  // namespace

bool Architecture::returnsToLinkRegister(const FrameRule& rule) const {
    return rule.returnAddress.kind == ValueRule::Kind::RegisterPlus && rule.returnAddress.source == linkRegister;
}

// On x86 the CFA of a frame with a record is based on the frame pointer. On aarch64 it may be on the stack pointer.
bool Architecture::lacksFrameRecord(const FrameRule& rule) const {
    if (!withFramePointer || rule.hasFrameRecord || rule.isSignalFrame ||
        rule.returnAddress.kind == ValueRule::Kind::Undefined)
        return false;
    if (linkRegister)
        return std::ranges::count(rule.saved, withFramePointer->cfa.source, &SavedRegister::number) == 0;
    return rule.cfa.kind == ValueRule::Kind::RegisterPlus && rule.cfa.source == stackPointer;
}

const Architecture* Architecture::of(std::string_view machine, std::uint64_t registerMask, bool is32Bit) {
    static const std::array all{amd64(), ia32(), arm64(), arm32()};
    if (machine.empty())
        machine = machineOfMask(registerMask);
    if (machine.starts_with("x86") || (machine.starts_with('i') && machine.ends_with("86")))
        return &all.at(is32Bit ? 1 : 0);
    if (machine.starts_with("aarch64") || machine.starts_with("arm"))
        return &all.at(is32Bit ? 3 : 2);
    return nullptr;
}

}  // namespace ember
