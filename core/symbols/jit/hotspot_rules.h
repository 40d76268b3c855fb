#pragma once

#include "core/base/byte_reader.h"
#include "core/symbols/jit/hotspot_record.h"
#include "core/unwind/frame_rule.h"

#include <map>

namespace ember {

// The frame rules of HotSpot's generated code on x86-64, which has no unwind tables and, by default, no frame pointers.
// A compiled frame has a fixed size, with the return address and the caller's %rbp at its top. Only its prologue and
// epilogue need a look at the instructions.
class HotSpotRules {
public:
    static constexpr std::size_t lookAhead = 320;  // how much of the code after an offset is needed

    // Null if nothing is known. The rule lives as long as this does.
    const FrameRule* at(const HotSpotCode& facts, std::string_view code, std::size_t offset);

private:
    const FrameRule* fixedFrame(std::int32_t size, bool holdsFramePointer);
    const FrameRule* movedFrame(std::int32_t size);
    const FrameRule* inFixedFrame(std::int32_t size, std::string_view code, std::size_t offset);
    const FrameRule* inLinkedStub(std::string_view code, std::size_t offset);

    std::map<std::pair<std::int32_t, bool>, FrameRule> m_fixedFrames;
    std::map<std::int32_t, std::pair<DwarfExpression, FrameRule>> m_movedFrames;
    std::map<std::int32_t, FrameRule> m_interpretedFrames;  // by their bytecode slot
};

}  // namespace ember
