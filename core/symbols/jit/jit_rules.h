#pragma once

#include "core/base/hash_map.h"
#include "core/symbols/dwarf/call_frame_info.h"
#include "core/symbols/jit/hotspot_rules.h"
#include "core/symbols/jit/jitdump.h"
#include "core/unwind/architecture.h"
#include "core/unwind/frame_rules.h"

#include <map>

namespace ember {

// The frame rules of the code in a jitdump file, from its unwinding records or else its instructions. The file may
// still grow.
class JitRules final : public FrameRules {
public:
    JitRules(File file, const Architecture& architecture) : m_file(std::move(file)), m_architecture(architecture) {}

    const FrameRule* at(ModuleOffset offset) override;

private:
    struct Section {
        ModuleFiles files;
        std::optional<CallFrameInfo> rows;
    };

    const FrameRule* inHotSpotCode(const JitCode& code, std::size_t offset);
    CallFrameInfo* callFramesOf(const JitCode& code);
    const FrameRule* ruleFromInstructions(const JitCode& code, std::uint64_t offset);

    File m_file;
    const Architecture& m_architecture;
    JitDump m_dump;
    HotSpotRules m_hotSpot;
    // By address and content: Python's trampolines all have the same one.
    std::map<std::pair<std::uint64_t, std::string>, Section> m_sections;
    HashMap<std::uint64_t, bool> m_isClrCode;  // by its offset
    std::deque<FrameRule> m_derived;
};

}  // namespace ember
