#include "core/unwind/clr_frames.h"

#include "core/base/byte_reader.h"

namespace ember {
namespace {

using namespace std::string_view_literals;

constexpr std::uint8_t rbp = 6;
constexpr std::uint8_t rsp = 7;

// Takes known instructions off the front of some code.
struct Instructions {
    std::string_view rest;

    bool take(std::string_view bytes) {
        const bool isThere = rest.starts_with(bytes);
        rest.remove_prefix(isThere ? bytes.size() : 0);
        return isThere;
    }

    // The instruction has a form with one byte for its number, and a form with four.
    std::optional<std::int64_t> takeWithNumber(std::string_view shortForm, std::string_view longForm) {
        const std::size_t size = take(shortForm) ? 1 : 4;
        if ((size == 4 && !take(longForm)) || rest.size() < size)
            return std::nullopt;
        ByteReader number(asBytes(rest), std::endian::little);
        rest.remove_prefix(size);
        return size == 1 ? number.read<std::int8_t>("number") : number.i32("number");
    }

    std::optional<std::int64_t> takeAllocation() { return takeWithNumber("\x48\x83\xec", "\x48\x81\xec"); }
    std::optional<std::int64_t> takeRelease() { return takeWithNumber("\x48\x83\xc4", "\x48\x81\xc4"); }
    // `mov %rsp, %rbp` or `lea N(%rsp), %rbp`.
    std::optional<std::int64_t> takeFramePointer() {
        return take("\x48\x8b\xec") ? 0 : takeWithNumber("\x48\x8d\x6c\x24", "\x48\x8d\xac\x24");
    }
    // Of rbx, rbp and r12 to r15, which a callee saves. A push of rax only makes room.
    // NOLINTBEGIN(modernize-raw-string-literal): opcodes are not text
    bool takePush() { return takeAnyOf({"\x50", "\x53", "\x55", "\x41\x54", "\x41\x55", "\x41\x56", "\x41\x57"}); }
    bool takePop() { return takeAnyOf({"\x5b", "\x5d", "\x41\x5c", "\x41\x5d", "\x41\x5e", "\x41\x5f"}); }
    // NOLINTEND(modernize-raw-string-literal)
    bool takeAnyOf(std::initializer_list<std::string_view> choices) {
        return std::ranges::any_of(choices, [this](std::string_view bytes) { return take(bytes); });
    }

    // The size of the frame with its return address, if nothing but pops come before a return.
    std::optional<std::int64_t> takeEpilogue() {
        std::int64_t size = 8;
        while (takePop())
            size += 8;
        return take("\xc3") ? std::optional(size) : std::nullopt;
    }
};

std::optional<FrameRule> frameOfSize(std::uint8_t base, std::int64_t size, bool savesFramePointer) {
    if (size < 8 || !std::in_range<std::int32_t>(size))
        return std::nullopt;
    FrameRule rule{.cfa = {.kind = ValueRule::Kind::RegisterPlus, .source = base, .offset = std::int32_t(size)},
                   .returnAddress = {.kind = ValueRule::Kind::SavedAtCfaPlus, .target = UINT8_MAX, .offset = -8}};
    if (savesFramePointer && size >= 16)
        rule.saved = {{rbp, -16}};
    return rule;
}

// A caller's offset is the last byte of its call, which may look like any instruction.
bool endsCall(std::string_view code, std::size_t offset) {
    return (offset >= 4 && code[offset - 4] == '\xe8') || (offset >= 5 && code.substr(offset - 5, 2) == "\xff\x15");
}

// The first number that `take` finds at any offset.
std::optional<std::int64_t> searchCode(std::string_view code, const auto& take) {
    for (; !code.empty(); code.remove_prefix(1)) {
        if (const std::optional<std::int64_t> number = take(Instructions{code}))
            return number;
    }
    return std::nullopt;
}

// On-stack replacement: an optimized loop continues in the frame of its unoptimized method, and its epilogue frees
// both.
std::optional<FrameRule> ruleInReplacement(std::string_view code) {
    const auto below = searchCode(code.substr(0, 80), [](Instructions next) { return next.takeFramePointer(); });
    const auto whole = searchCode(code, [](Instructions next) -> std::optional<std::int64_t> {
        const std::optional<std::int64_t> locals = next.takeRelease();
        const std::optional<std::int64_t> saved = locals ? next.takeEpilogue() : std::nullopt;
        return locals && saved ? std::optional(*locals + *saved) : std::nullopt;
    });
    return below && whole ? frameOfSize(rbp, *whole - *below, true) : std::nullopt;
}

}  // namespace

std::optional<FrameRule> ruleInClrMethod(std::string_view code, std::size_t offset) {
    const bool isReplacement = code.starts_with("\x48\x8b\x45\x00\x50"sv);   // mov (%rbp), %rax; push %rax
    const bool hasFramePointer = isReplacement || code.starts_with('\x55');  // push %rbp
    if (const auto size = Instructions{code.substr(offset)}.takeEpilogue(); size && !endsCall(code, offset))
        return frameOfSize(rsp, *size, hasFramePointer);
    if (isReplacement)
        return ruleInReplacement(code);

    Instructions done{code.substr(0, offset)};
    std::int64_t size = 8;
    while (done.takePush())
        size += 8;
    size += done.takeAllocation().value_or(0);
    done.take("\xc5\xf8\x77");                                           // vzeroupper
    const bool probesStack = done.rest.starts_with("\x4c\x8d\x9c\x24");  // a large frame, made through r11
    if (probesStack || (hasFramePointer && !done.rest.empty()))
        return std::nullopt;
    return frameOfSize(rsp, size, hasFramePointer);
}

}  // namespace ember
