// What is done so that language runtimes name their code. See Runtime::prepareLaunch and Runtime::attach.
#pragma once

#include "core/capture/plan/record_settings.h"
#include "core/capture/plan/target_info.h"
#include "core/runtimes/launch.h"

namespace ember {

struct RuntimePlan {
    struct Part {
        const Runtime* runtime = nullptr;
        RuntimeSetup setup;
        bool isExpected = false;  // the command suggests that this runtime will run
    };

    RuntimeLaunch launch;         // with the additions in its environment
    std::vector<Part> parts;      // of the runtimes that add something
    QStringList variables;        // NAME=VALUE, each with the user's part of the value
    QStringList arguments;        // to go before the program's own
    bool attachesToJvms = false;  // whichever the recorded processes are, or start
    QList<Pid> attached;          // the running processes that may be asked for their symbols

    static RuntimePlan of(const RecordSettings& settings, const TargetInfo& info, bool takesJitDumps,
                          bool followsFramePointers);

    // A sentence with the additions, or empty. It omits the user's parts of the values, which may be secret.
    QString describe(bool onlyExpected) const;
};

}  // namespace ember
