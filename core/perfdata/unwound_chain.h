// How our recorder stores a stack that it has unwound: as an ordinary call chain, so that perf and Hotspot read it.
//
//   [kernel frames] User ip caller… [User joined caller…] [end]
//
// Other readers ignore the second marker, and show `end`, which only a broken stack has, as an unknown frame.
#pragma once

#include "core/model/frame.h"

#include <array>

namespace ember {

// The attr's `sample_max_stack`. Its `sample_stack_user` still has the size of the copies.
constexpr std::uint16_t unwoundChainMark = UINT16_MAX;

// Why a chain ends early. The word `end` is the index here plus 1, which is no address of any code.
inline constexpr std::array unwoundChainEnds{FrameKind::CopyTooShort, FrameKind::UnwindFailed, FrameKind::UserStackLost,
                                             FrameKind::DepthLimit};

}  // namespace ember
