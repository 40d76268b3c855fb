#pragma once

#include "app/options/syntax.h"

#include <memory>

namespace ember {

// The results have been printed, and a limit that the user set is exceeded. The exit status is 3.
class GateTripped : public Error {
public:
    using Error::Error;
};

// A subcommand of `emberscope-cli`. Each has a file of its own, and a row in main.cpp.
class Command {
public:
    Command() = default;
    virtual ~Command() = default;
    Q_DISABLE_COPY_MOVE(Command)

    // Its options store their values in this object.
    virtual Syntax syntax() = 0;
    // Fails by throwing an Error. The program then ends without destroying the command, so that no time goes
    // into freeing a large recording: keep what must be cleaned up in local variables.
    virtual void run() = 0;
};

std::unique_ptr<Command> makeRecordCommand();
std::unique_ptr<Command> makeTopCommand();
std::unique_ptr<Command> makeStatCommand();
std::unique_ptr<Command> makeBenchCommand();
std::unique_ptr<Command> makeInfoCommand();
std::unique_ptr<Command> makeDoctorCommand();
std::unique_ptr<Command> makeReportCommand();
std::unique_ptr<Command> makeAnnotateCommand();
std::unique_ptr<Command> makeWaitsCommand();
std::unique_ptr<Command> makeDiffCommand();
std::unique_ptr<Command> makeMergeCommand();
std::unique_ptr<Command> makeExportCommand();
std::unique_ptr<Command> makeScriptCommand();
std::unique_ptr<Command> makeEventsCommand();

}  // namespace ember
