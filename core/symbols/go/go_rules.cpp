#include "core/symbols/go/go_rules.h"

#include "core/runtimes/runtime.h"
#include "core/symbols/go/go_frames.h"

namespace ember {
namespace {

using namespace std::string_view_literals;

// x86-64's `ucontext_t` has the registers in this order, by their DWARF numbers.
FrameRule amd64SignalReturn(std::uint8_t stackPointer) {
    constexpr std::int32_t savedRegisters = 40;
    constexpr auto order = std::to_array<std::uint8_t>({8, 9, 10, 11, 12, 13, 14, 15, 5, 4, 6, 3, 1, 0, 2, 7});
    FrameRule rule{.cfa = ValueRule::registerPlus(stackPointer, savedRegisters),
                   .returnAddress = ValueRule::savedAt(8 * order.size()),
                   .isSignalFrame = true};
    for (const std::uint8_t number : order)
        rule.saved.push_back({number, std::int32_t(8 * rule.saved.size())});
    return rule;
}

// The offset of the x86-64 instruction that points the frame pointer at the function's frame; npos if it has none.
std::size_t framePointerSetUpIn(std::string_view function) {
    const std::string_view prologue = function.substr(0, 16);
    return std::min({prologue.find("\x48\x89\xe5"sv),    // mov %rsp, %rbp
                     prologue.find("\x48\x8d\x2c"sv),    // lea (%rsp), %rbp
                     prologue.find("\x48\x8d\x6c"sv)});  // lea N(%rsp), %rbp
}

// `add $N, %rsp; ret`, before which the caller's frame pointer has been restored.
bool startsWithEpilogue(std::string_view code) {
    return code.starts_with("\x48\x83\xc4"sv) && code.substr(0, 5).ends_with('\xc3');
}

}  // namespace

GoRules::GoRules(const GoTable& table, const Architecture& architecture, CodeAt codeAt)
    : m_table(table), m_architecture(architecture), m_codeAt(std::move(codeAt)) {
    if (architecture.wordSize == 8 && architecture.withFramePointer)
        m_framePointer = architecture.withFramePointer->cfa.source;
}

const FrameRule* GoRules::at(ElfAddress address) {
    constexpr std::int32_t maxFrameSize = 1 << 30;
    address = withPlantedReturnUndone(m_table, address);
    const std::optional<GoFunction> function = m_table.functionAt(address);
    if (!function)
        return nullptr;
    const std::int32_t size = m_table.frameSizeAt(*function, address).value_or(-1);
    const Kind kind = size < 0 || size > maxFrameSize ? Kind::Unknown : kindOf(*function, address, size);
    const auto distance = std::int32_t(raw(switchingCallOf(*function).value_or(address)) - raw(address));
    const auto [rule, isNew] = m_rules.try_emplace({kind, size, distance});
    if (isNew) {
        rule->second = ruleOf(kind, size);
        rule->second.toSkippedCaller = distance;
    }
    return &rule->second;
}

// The runtime's `f.func1` follows `f`, which takes its address to call `systemstack` with it. This gives the return
// address of that call, on x86-64.
std::optional<ElfAddress> GoRules::switchingCallOf(const GoFunction& closure) const {
    constexpr int maxClosures = 16;
    constexpr std::size_t maxSearched = 16 << 10;
    const std::size_t suffix = closure.name.rfind(".func");
    if (!m_framePointer || m_architecture.linkRegister || !closure.name.starts_with("runtime.") ||
        suffix == std::string_view::npos)
        return std::nullopt;
    std::optional<GoFunction> host = closure;
    for (int left = maxClosures; host && host->name != closure.name.substr(0, suffix); --left)
        host = left > 0 ? m_table.functionAt(ElfAddress{raw(host->start) - 1}) : std::nullopt;
    if (!host)
        return std::nullopt;

    const std::string_view code =
        asText(m_codeAt(host->start)).substr(0, std::min(raw(host->end) - raw(host->start), maxSearched));
    bool hasAddress = false;
    for (std::size_t operand = 1; operand + 4 <= code.size(); ++operand) {
        const ElfAddress end{raw(host->start) + operand + 4};
        const ElfAddress target{raw(end) +
                                ByteReader(asBytes(code.substr(operand)), std::endian::little).i32("target")};
        hasAddress |= target == closure.start;
        const auto called = hasAddress && code[operand - 1] == '\xe8' ? m_table.functionAt(target) : std::nullopt;
        if (called && called->start == target && called->name == "runtime.systemstack")
            return end;
    }
    return std::nullopt;
}

GoRules::Kind GoRules::kindOf(const GoFunction& function, ElfAddress address, std::int32_t frameSize) const {
    static const Runtime go = goRuntime();
    const std::string_view name = function.name;
    if (std::ranges::count(go.stackRoots, name) > 0 || (name == "runtime.newstack" && callsScheduler(address)))
        return Kind::Outermost;
    if (name == "runtime.asyncPreempt" || name == "runtime.sigpanic")
        return Kind::Injected;
    if (!m_table.isAssembly(function))
        return Kind::Ordinary;
    if (isGoSignalReturn(name))
        return m_framePointer && !m_architecture.linkRegister ? Kind::SignalReturn : Kind::Unknown;
    if (address == function.start)
        return Kind::Ordinary;
    // It makes its frame twice, so that it can be unwound on either stack.
    if (name == "runtime.cgocallback")
        return m_framePointer && frameSize > 0 ? Kind::Callback : Kind::Ordinary;
    if (std::ranges::count(go.stackSwitches, name) > 0)
        return kindOfSwitch(function, address, frameSize);
    return m_table.writesStackPointer(function) ? Kind::Unknown : Kind::Ordinary;
}

// `newstack` also preempts its goroutine, which then runs on elsewhere, so the frame pointer leads to stale callers.
// Whether the address is the last byte of that call, on x86-64.
bool GoRules::callsScheduler(ElfAddress address) const {
    constexpr std::size_t callSize = 5;
    constexpr std::array schedulers{"runtime.gopreempt_m"sv, "runtime.goschedImpl"sv, "runtime.preemptPark"sv};
    const Bytes call = m_codeAt(ElfAddress{raw(address) + 1 - callSize});
    if (m_architecture.linkRegister || call.size() < callSize || call.front() != std::byte{0xe8})
        return false;
    const ElfAddress target{raw(address) + 1 + ByteReader(call.subspan(1), std::endian::little).i32("target")};
    const std::optional<GoFunction> called = m_table.functionAt(target);
    return called && called->start == target && std::ranges::count(schedulers, called->name) > 0;
}

GoRules::Kind GoRules::kindOfSwitch(const GoFunction& function, ElfAddress address, std::int32_t frameSize) const {
    // On arm64 `asmcgocall` replaces the frame pointer. From Go 1.21 `morestack` clears it, which ends the chain.
    if (!m_framePointer || (m_architecture.linkRegister && function.name == "runtime.asmcgocall"))
        return Kind::Unknown;
    if (function.name == "runtime.morestack")
        return m_architecture.linkRegister ? Kind::Unknown : Kind::Growing;
    if (m_architecture.linkRegister) {
        const bool isAtCall = raw(address) % 4 != 0;
        return isAtCall && frameSize > 0 ? Kind::Switched : Kind::Unknown;
    }
    const std::size_t setUp = framePointerSetUpIn(asText(m_codeAt(function.start)));
    if (setUp == std::string_view::npos)
        return Kind::Switched;
    const bool isFrameSetUp =
        frameSize > 0 && raw(address) - raw(function.start) > setUp && !startsWithEpilogue(asText(m_codeAt(address)));
    return isFrameSetUp ? Kind::Switched : Kind::Ordinary;
}

FrameRule GoRules::ruleOf(Kind kind, std::int32_t frameSize) const {
    switch (kind) {
    case Kind::Ordinary:
        return ordinaryRule(frameSize);
    case Kind::Outermost:
        return {};
    case Kind::Switched:
        return switchedRule(frameSize);
    case Kind::Growing: {
        FrameRule rule = switchedRule(frameSize);
        rule.growsStack = true;
        return rule;
    }
    case Kind::Callback: {
        FrameRule rule = ordinaryRule(frameSize);
        rule.isPlain = false;
        rule.switchesStack = true;
        return rule;
    }
    case Kind::Injected:
        return injectedRule(frameSize);
    case Kind::SignalReturn:
        return amd64SignalReturn(m_architecture.stackPointer);
    case Kind::Unknown:
        break;
    }
    return {.returnAddress = ValueRule::savedAt(0), .hasFrameRecord = m_framePointer && frameSize > 0};
}

// With a link register, the return address is at the bottom of the frame. The frame pointer is saved just below it.
FrameRule GoRules::ordinaryRule(std::int32_t frameSize) const {
    if (frameSize == 0 && m_architecture.linkRegister)
        return m_architecture.atFunctionEntry;
    const std::int32_t word = m_architecture.wordSize;
    const std::int32_t returnAddress = m_architecture.linkRegister ? -frameSize : -word;
    FrameRule rule{.cfa = ValueRule::registerPlus(m_architecture.stackPointer,
                                                  frameSize + (m_architecture.linkRegister ? 0 : word)),
                   .returnAddress = ValueRule::savedAt(returnAddress),
                   .isPlain = true,
                   .hasFrameRecord = m_framePointer && frameSize > 0};
    if (rule.hasFrameRecord)
        rule.saved.push_back({*m_framePointer, returnAddress - word});
    return rule;
}

// Before Go 1.21, x86-64's `systemstack` and `asmcgocall` have no frame, so this rule skips their caller.
FrameRule GoRules::switchedRule(std::int32_t frameSize) const {
    FrameRule rule = m_architecture.linkRegister ? ordinaryRule(frameSize) : *m_architecture.withFramePointer;
    rule.cfa = ValueRule::registerPlus(*m_framePointer, -rule.saved.front().offset);
    rule.isPlain = false;
    rule.hasFrameRecord = frameSize > 0;
    rule.switchesStack = true;
    return rule;
}

// The handler has also pushed the link register, which may hold the interrupted function's own return address.
FrameRule GoRules::injectedRule(std::int32_t frameSize) const {
    FrameRule rule = ordinaryRule(frameSize);
    rule.isPlain = false;
    rule.isSignalFrame = true;
    if (m_architecture.linkRegister) {
        const std::int32_t pushed = m_architecture.wordSize == 8 ? 16 : 4;
        rule.cfa.offset += pushed;
        rule.returnAddress.offset -= frameSize > 0 ? pushed : 0;
        for (SavedRegister& saved : rule.saved)
            saved.offset -= pushed;
        rule.saved.push_back({*m_architecture.linkRegister, -pushed});
    }
    return rule;
}

}  // namespace ember
