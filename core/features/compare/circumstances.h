// What two recordings show of how they were made, which may explain a change or limit the comparison.
#pragma once

#include "core/base/diagnostic.h"
#include "core/features/compare/comparison.h"

namespace ember {

struct Circumstances {
    bool isSameProgram = false;  // the same builds, with the same arguments, and no script
    // For each side, the share of its threads' runnable time that they waited behind other programs.
    std::array<double, 2> starvation{};
    bool hasShiftedShares = true;  // the change lies in some functions; a slower machine would keep their shares
    bool isUniform = false;        // there are samples enough to say that it does not

    // `before` and `after` are the recordings as they were loaded, each with only its own modules.
    static Circumstances of(const Comparison& comparison, const Recording& before, const Recording& after);

    bool pointToMachine() const;
};

// Caveats of the comparison itself, beyond the health of its two recordings.
std::vector<Diagnostic> caveatsOn(const Comparison& comparison, const Circumstances& circumstances);

}  // namespace ember
