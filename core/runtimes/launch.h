// What a runtime is told of a program that is about to be recorded, and what it adds to that program's environment.
#pragma once

#include "core/runtimes/runtime.h"

#include <QProcessEnvironment>

namespace ember {

struct RuntimeLaunch {
    QString program;                  // its path; for a script, its interpreter's
    QStringList command;              // empty when attaching
    QProcessEnvironment environment;  // the inherited one, with the user's additions
    QString folder;                   // the working directory
    bool startsOthers = false;        // it is a shell or the like, and so may well start a runtime

    // Whether a jitdump file is taken out of its folder as soon as it appears, and read only after the run.
    bool takesJitDumps = false;
    bool followsFramePointers = false;  // the stacks are not copied
    bool isPrepared = false;            // `prepareLaunch` or `attach` is used

    bool isAttached = false;
    bool hasJitSymbols = false;          // it is running, and has a perf map or a jitdump file
    bool hasInterpreterSymbols = false;  // which also covers its interpreted functions

    // The user's options for a runtime: the command line, and the value of that variable.
    QString optionsWith(const QString& variable) const { return command.join(' ') + ' ' + environment.value(variable); }
};

struct RuntimeSetup {
    struct Addition {
        QString variable;
        QString words;  // they follow the user's value, if there is one, after a space
    };

    std::vector<Addition> additions;
    QStringList arguments;  // they go before the user's, for a runtime that is the launched program itself
    // The files that only the additions cause. They are moved into the cache.
    bool causesPerfMap = false;
    bool causesJitDump = false;
};

}  // namespace ember
