// The header and frame lines of `perf script`. Their fields depend on `-F`, which the text does not state.
#pragma once

#include "core/model/event.h"

#include <optional>
#include <string_view>

namespace ember {

// perf pads its numbers, which tells them from those in a thread's name. An address has a blank before it.
constexpr std::size_t periodWidth = 10;
constexpr std::size_t addressWidth = 17;

// `7f9ca5486ec5 __libc_start_main+0xf5 (/lib/libc.so.6)`
struct ScriptFrame {
    std::uint64_t address = 0;
    std::string_view symbol;  // without its offset
    std::string_view module;
    bool isInlined = false;
};

// `Web Content 27409/28744 [000] 441995.133575:  250000 cpu-clock:u: …`
struct ScriptHeader {
    std::string_view threadName;
    std::optional<Pid> pid;
    std::optional<Pid> tid;
    std::optional<Cpu> cpu;
    std::optional<Nanoseconds> time;
    std::optional<Weight> period;
    std::string_view event;
    std::string_view rest;  // a tracepoint's fields, and without call chains the sample's one frame

    bool isOnlyAFrame() const { return threadName.empty() && !tid && !cpu && !time && !period && event.empty(); }
    // Hardly any other text has a tid, a time and an event.
    bool isCertain() const { return tid && time && !event.empty(); }
};

std::optional<ScriptFrame> parseScriptFrame(std::string_view line);
std::optional<ScriptHeader> parseScriptHeader(std::string_view line);
// The frame that ends a header's `rest`, if there is one.
std::optional<ScriptFrame> findScriptFrame(std::string_view rest);

}  // namespace ember
