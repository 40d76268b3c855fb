#pragma once

#include "app/options/syntax.h"

#include <array>
#include <memory>

namespace ember {

// The results have been printed, and a limit that the user set is exceeded. The exit status is 3.
class GateTripped : public Error {
public:
    using Error::Error;
};

// A subcommand of `emberscope-cli`. Each has a file of its own, which defines its `CommandEntry`.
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

template <class Kind>
std::unique_ptr<Command> makeCommand() {
    return std::make_unique<Kind>();
}

struct CommandEntry {
    const char* name;
    const char* summary;  // untranslated
    std::unique_ptr<Command> (*make)();
};

extern const CommandEntry recordEntry, topEntry, statEntry, benchEntry, infoEntry, doctorEntry, reportEntry,
    annotateEntry, waitsEntry, memoryEntry, dataEntry, diffEntry, runsEntry, mergeEntry, exportEntry, scriptEntry,
    eventsEntry, cacheEntry;

// In the order of `--help`.
inline constexpr std::array commandEntries{&recordEntry, &topEntry,    &statEntry,     &benchEntry, &infoEntry,
                                           &doctorEntry, &reportEntry, &annotateEntry, &waitsEntry, &memoryEntry,
                                           &dataEntry,   &diffEntry,   &runsEntry,     &mergeEntry, &exportEntry,
                                           &scriptEntry, &eventsEntry, &cacheEntry};

}  // namespace ember
