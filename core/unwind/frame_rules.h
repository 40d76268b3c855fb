#pragma once

#include "core/base/ids.h"
#include "core/unwind/frame_rule.h"

#include <QtGlobal>

namespace ember {

// The frame rules of one module's code.
class FrameRules {
public:
    FrameRules() = default;
    virtual ~FrameRules() = default;
    Q_DISABLE_COPY_MOVE(FrameRules)

    // Null if nothing is known. The rule lives as long as this does.
    virtual const FrameRule* at(ModuleOffset offset) = 0;
};

}  // namespace ember
