#pragma once

#include "core/model/recording.h"

#include <set>

namespace ember {

// Adds derived events, and the frames that they need, to a recording without loading it again.
// It copies the recording only if that is still in use elsewhere, so move it in where possible.
class Derivation {
public:
    explicit Derivation(Recording recording);

    Measurements& measurements() { return m_measurements; }

    // It renumbers locations, functions and modules, so call it before any such id is taken.
    void addStateFrames(const std::set<FrameKind>& kinds);
    StackId withState(StackId stack, FrameKind kind) { return withLeaf(stack, m_stateFrames.at(raw(kind))); }
    // A frame that is only a name, such as `node=-1`. All of them share a module.
    LocationId valueFrame(const std::string& name);
    StackId withLeaf(StackId stack, LocationId leaf);

    Recording finish() && { return {std::move(m_measurements), std::move(m_names)}; }

private:
    ModuleId findOrInsertModule(Module module, ModuleId position, const QString& whyNoCode);

    Measurements m_measurements;
    Names m_names;
    std::array<LocationId, raw(FrameKind::Code)> m_stateFrames{};
    std::optional<ModuleId> m_valueModule;
    HashMap<std::string, LocationId> m_valueFrames;
    HashMap<std::pair<StackId, LocationId>, StackId> m_addedStacks;
};

}  // namespace ember
