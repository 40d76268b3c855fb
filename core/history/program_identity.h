// Which runs are of the same program, and so share a baseline and a trend.
#pragma once

#include "core/capture/plan/target.h"

namespace ember {

// The file name of a launched program, and for an interpreter its script's too.
QString programNameOf(const Target& target);

struct ProgramIdentity {
    QByteArray context;  // what tells it from other programs of that name, such as another project's `a.out`
    QByteArray commit;   // see Run::commit

    // It asks git, so it is not for the GUI thread.
    static ProgramIdentity of(const Target& target);
};

}  // namespace ember
