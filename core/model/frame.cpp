#include "core/model/frame.h"

namespace ember {

std::string_view frameNameOf(FrameKind kind) {
    switch (kind) {
    case FrameKind::CopyTooShort:
    case FrameKind::DepthLimit:
        return "[truncated]";
    case FrameKind::UnwindFailed:
        return "[callers unknown]";
    case FrameKind::UserStackLost:
        return "[user stack lost]";
    case FrameKind::Guest:
        return "[guest]";
    case FrameKind::SkippedCaller:
        return "[caller unknown]";
    case FrameKind::EstimatedStack:
        return "[near here]";
    case FrameKind::Running:
        return "[running]";
    case FrameKind::Preempted:
        return "[preempted]";
    case FrameKind::Woken:
        return "[waiting for a CPU]";
    case FrameKind::Sleeping:
        return "[sleeping]";
    case FrameKind::Uninterruptible:
        return "[uninterruptible]";
    case FrameKind::UnmappedAddress:
    case FrameKind::Code:
        break;
    }
    return "[unknown]";
}

}  // namespace ember
