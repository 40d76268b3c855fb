#pragma once

#include "core/symbols/go/go_table.h"
#include "core/unwind/architecture.h"

#include <functional>
#include <map>

namespace ember {

// The frame rules of Go's code, from its table's frame sizes and from what is known of its runtime's assembly.
class GoRules {
public:
    using CodeAt = std::function<Bytes(ElfAddress)>;

    // The table must outlive it.
    GoRules(const GoTable& table, const Architecture& architecture, CodeAt codeAt);

    // Null if the address is not in Go's code. The rule lives as long as this does.
    const FrameRule* at(ElfAddress address);

private:
    enum class Kind : std::uint8_t {
        Ordinary,
        Outermost,
        Unknown,       // its caller cannot be found
        Switched,      // it has left its caller's stack, to which only the frame pointer leads
        Growing,       // the same for `morestack`
        Callback,      // it is on a goroutine's stack, and was called by C code on another
        Injected,      // a signal handler has made the interrupted instruction seem to call it
        SignalReturn,  // a signal handler returns to it
    };

    Kind kindOf(const GoFunction& function, ElfAddress address, std::int32_t frameSize) const;
    Kind kindOfSwitch(const GoFunction& function, ElfAddress address, std::int32_t frameSize) const;
    std::optional<ElfAddress> switchingCallOf(const GoFunction& closure) const;
    bool callsScheduler(ElfAddress address) const;
    FrameRule ruleOf(Kind kind, std::int32_t frameSize) const;
    FrameRule ordinaryRule(std::int32_t frameSize) const;
    FrameRule switchedRule(std::int32_t frameSize) const;
    FrameRule injectedRule(std::int32_t frameSize) const;

    const GoTable& m_table;
    const Architecture& m_architecture;
    CodeAt m_codeAt;
    std::optional<std::uint8_t> m_framePointer;                                 // Go keeps one only on 64-bit CPUs
    std::map<std::tuple<Kind, std::int32_t, std::int32_t>, FrameRule> m_rules;  // with frame size and toSkippedCaller
};

}  // namespace ember
