#include "core/symbols/jit/hotspot_rules.h"

#include "core/unwind/architecture.h"

#include <dwarf.h>

namespace ember {
namespace {

using namespace std::string_view_literals;

constexpr std::uint8_t rbp = 6;
constexpr std::uint8_t rsp = 7;
constexpr std::int32_t returnAddressOnly = 8;  // frame sizes
constexpr std::int32_t linkOnly = 16;

struct Instruction {
    std::string_view opcode;
    std::size_t length = opcode.size();
};

// NOLINTBEGIN(modernize-raw-string-literal): machine code, of which some bytes happen to be letters.
constexpr Instruction pushRbp{"\x55"};
constexpr Instruction popRbp{"\x5d"};
constexpr Instruction leave{"\xc9"};
constexpr Instruction stackBang{"\x89\x84\x24", 7};                                        // mov %eax, -N(%rsp)
constexpr std::array linkFrame{Instruction{"\x48\x8b\xec"}, Instruction{"\x48\x89\xe5"}};  // mov %rsp, %rbp
constexpr std::array storeRbp{Instruction{"\x48\x89\x6c\x24", 5}, Instruction{"\x48\x89\xac\x24", 8},
                              Instruction{"\x48\x89\x2c\x24"}};  // mov %rbp, N(%rsp)
// Between the end of a frame and `ret`: the safepoint polls of Java 8 to 25, and a native method's exception check.
constexpr std::array checksOnReturn{
    Instruction{"\x85\x05", 6},  Instruction{"\x49\xba", 10},        Instruction{"\x4d\x8b\x97", 7},
    Instruction{"\x41\x85\x02"}, Instruction{"\x49\x3b\xa7", 7},     Instruction{"\x49\x3b\x67", 4},
    Instruction{"\x0f\x87", 6},  Instruction{"\x49\x83\x7f\x08", 5}, Instruction{"\x49\x81\x7f\x08", 8},
    Instruction{"\x0f\x85", 6},  Instruction{"\xc5\xf8\x77"}};
// NOLINTEND(modernize-raw-string-literal)

// The length of the first of these that is at the position, or 0.
std::size_t lengthAt(std::string_view code, std::size_t position, std::span<const Instruction> choices) {
    for (const Instruction& choice : choices) {
        if (position + choice.length <= code.size() && code.substr(position).starts_with(choice.opcode))
            return choice.length;
    }
    return 0;
}

std::size_t lengthAt(std::string_view code, std::size_t position, const Instruction& instruction) {
    return lengthAt(code, position, std::span(&instruction, 1));
}

// Of `add` or `sub $bytes, %rsp`, in either encoding.
std::size_t lengthOfAdjustment(std::string_view code, std::size_t position, char operation, std::int32_t bytes) {
    const std::string small{'\x48', '\x83', operation, char(bytes)};
    const std::string large{'\x48', '\x81', operation, char(bytes), char(bytes / 0x100), char(bytes / 0x10000), 0};
    return std::max(bytes < 0x80 ? lengthAt(code, position, Instruction{small}) : 0,
                    lengthAt(code, position, Instruction{large}));
}

constexpr char addToRsp = '\xc4';
constexpr char subtractFromRsp = '\xec';

// Each is the position after that step.
struct Prologue {
    std::size_t pushed = 0;  // the stack pointer has first moved
    std::size_t end = 0;
    bool allocatesFirst = false;  // and then stores %rbp, instead of pushing it
};

std::optional<Prologue> prologueAt(std::string_view code, std::size_t position, std::int32_t frameSize) {
    while (lengthAt(code, position, stackBang) > 0)
        position += stackBang.length;
    if (const std::size_t length = lengthOfAdjustment(code, position, subtractFromRsp, frameSize - 8); length > 0) {
        const std::size_t store = lengthAt(code, position + length, storeRbp);
        return store > 0 ? std::optional(Prologue{position + length, position + length + store, true}) : std::nullopt;
    }
    if (lengthAt(code, position, pushRbp) == 0)
        return std::nullopt;
    const std::size_t linked = position + 1 + lengthAt(code, position + 1, linkFrame);
    const std::size_t length = lengthOfAdjustment(code, linked, subtractFromRsp, frameSize - linkOnly);
    return length > 0 ? std::optional(Prologue{position + 1, linked + length}) : std::nullopt;
}

// The one that is not finished at the offset. Checks without a frame precede the first; on-stack replacement has
// another.
std::optional<Prologue> prologueAround(std::string_view code, std::size_t offset, std::int32_t frameSize) {
    constexpr std::size_t longestChecks = 256;
    constexpr std::size_t longestPrologue = 16;
    std::optional<Prologue> found;
    for (std::size_t start = 0; !found && offset < longestChecks && start < longestChecks; ++start)
        found = prologueAt(code, start, frameSize);
    for (std::size_t back = 0; (!found || found->end <= offset) && back <= std::min(offset, longestPrologue); ++back)
        found = prologueAt(code, offset - back, frameSize);
    return found && offset < found->end ? found : std::nullopt;
}

// What is left of the frame, if the offset is that of an instruction in an epilogue. It is decoded from its start,
// since a caller's offset lies inside a call, whose last byte may look like anything.
std::optional<std::int32_t> sizeInEpilogue(std::string_view code, std::size_t offset, std::int32_t frameSize) {
    constexpr std::size_t longestEpilogue = 32;
    for (std::size_t start = offset - std::min(offset, longestEpilogue); start < offset; ++start) {
        std::size_t next = start + lengthOfAdjustment(code, start, addToRsp, frameSize - linkOnly);
        const bool isOfMethod = next > start && lengthAt(code, next, popRbp) > 0;
        const bool isOfNativeMethod = lengthAt(code, start, leave) > 0 && code.substr(start + 1).starts_with('\x49') &&
                                      code.substr(start + 1, 4).ends_with("\x7f\x08"sv);
        if (!isOfMethod && !isOfNativeMethod)
            continue;
        if (next == offset)
            return linkOnly;
        for (++next; next < offset && lengthAt(code, next, checksOnReturn) > 0;)
            next += lengthAt(code, next, checksOnReturn);
        if (next == offset)
            return returnAddressOnly;
    }
    return std::nullopt;
}

// `String.indexOf` is inlined as a loop that moves %rsp by a varying amount, and pushes the old value last.
bool mayBeInStringSearch(std::string_view code, std::size_t offset) {
    constexpr std::size_t longestLoop = 224;
    constexpr std::string_view loopStart = "\x51\x48\x8b\xdf";  // push %rcx; mov %rdi, %rbx
    const std::size_t from = offset - std::min(offset, longestLoop);
    return code.substr(from, offset - from + loopStart.size() - 1).find(loopStart) != std::string_view::npos;
}

const FrameRule& linkedFrame() {
    return *Architecture::of("x86_64", 0, false)->withFramePointer;
}

// An adapter may have extended the caller's frame for the arguments, so the frame holds the caller's own %rsp.
FrameRule interpretedFrame(std::int32_t bytecodeSlot) {
    FrameRule rule = linkedFrame();
    rule.derived = {{.kind = ValueRule::Kind::SavedAtCfaPlus, .target = rsp, .offset = -linkOnly - 8}};
    rule.bytecodeSlot = std::int16_t(bytecodeSlot);
    return rule;
}

}  // namespace

const FrameRule* HotSpotRules::at(const HotSpotCode& facts, std::string_view code, std::size_t offset) {
    using enum HotSpotCode::Kind;
    static const FrameRule bytecode{.returnAddress = {.kind = ValueRule::Kind::CfaPlus}, .isBytecode = true};
    if (facts.kind == Interpreter)
        return &m_interpretedFrames.try_emplace(facts.bytecodeSlot, interpretedFrame(facts.bytecodeSlot)).first->second;
    if (facts.kind == Stub && lengthAt(code, 0, pushRbp) > 0 && lengthAt(code, 1, linkFrame) > 0)
        return inLinkedStub(code, offset);
    if (facts.kind == Bytecode)
        return &bytecode;
    if (facts.frameSize >= linkOnly)
        return inFixedFrame(facts.frameSize, code, offset);
    return facts.frameSize < 0 ? nullptr : fixedFrame(returnAddressOnly, false);
}

const FrameRule* HotSpotRules::inFixedFrame(std::int32_t size, std::string_view code, std::size_t offset) {
    if (const std::optional<Prologue> prologue = prologueAround(code, offset, size)) {
        if (offset < prologue->pushed)
            return fixedFrame(returnAddressOnly, false);
        return prologue->allocatesFirst ? fixedFrame(size, false) : fixedFrame(linkOnly, true);
    }
    if (const std::optional<std::int32_t> left = sizeInEpilogue(code, offset, size))
        return fixedFrame(*left, *left == linkOnly);
    return mayBeInStringSearch(code, offset) ? movedFrame(size) : fixedFrame(size, true);
}

// If the top of the stack points just above itself, the frame starts there.
const FrameRule* HotSpotRules::movedFrame(std::int32_t size) {
    constexpr std::uint64_t distanceMask = ~std::uint64_t{0x78};
    const auto [entry, isNew] = m_movedFrames.try_emplace(size);
    auto& [cfa, rule] = entry->second;
    if (isNew) {
        cfa = {{DW_OP_breg7},
               {DW_OP_deref},
               {DW_OP_breg7},
               {DW_OP_minus},
               {DW_OP_dup},
               {DW_OP_constu, distanceMask},
               {DW_OP_and},
               {DW_OP_lit0},
               {DW_OP_eq},
               {DW_OP_mul},
               {DW_OP_breg7, std::uint64_t(size)},
               {DW_OP_plus}};
        rule = linkedFrame();
        rule.cfa = {.kind = ValueRule::Kind::Computed, .expression = &cfa};
    }
    return &rule;
}

const FrameRule* HotSpotRules::inLinkedStub(std::string_view code, std::size_t offset) {
    if (offset == 0 || code.substr(offset - 1, 2) == "\xc9\xc3" || code.substr(offset - 1, 2) == "\x5d\xc3")
        return fixedFrame(returnAddressOnly, false);
    return offset == 1 ? fixedFrame(linkOnly, true) : &linkedFrame();
}

const FrameRule* HotSpotRules::fixedFrame(std::int32_t size, bool holdsFramePointer) {
    const auto [entry, isNew] = m_fixedFrames.try_emplace({size, holdsFramePointer});
    if (FrameRule& rule = entry->second; isNew) {
        rule = linkedFrame();
        rule.cfa = {.kind = ValueRule::Kind::RegisterPlus, .source = rsp, .offset = size};
        rule.saved = holdsFramePointer ? std::vector{SavedRegister{rbp, -linkOnly}} : std::vector<SavedRegister>();
        rule.isPlain = true;
    }
    return &entry->second;
}

}  // namespace ember
