#pragma once

#include <QString>

#include <cstdint>
#include <span>
#include <string>

namespace ember {

enum class Severity : std::uint8_t {
    Ok,       // a check that passed
    Note,     // worth knowing, but changes no conclusion
    Warning,  // the result is degraded, or may mislead
    Error,    // there is no result
};

// Something that is wrong, and what to do about it. The texts are translated; `command` and `remedy` may be empty.
struct Diagnostic {
    // What the program itself can do about it. The window offers it as a button.
    enum class Action : std::uint8_t {
        None,
        RunAsRoot,
        FindSymbols,  // in a file or folder that the user chooses, or with debuginfod
        ShowExample,
        // These open the Record dialog, with the recording's settings changed accordingly.
        RecordAgain,
        RecordWithUnwinding,
        RecordLessOften,
        RecordMoreOften,
        RecordWaits,
        RecordLocks,
        RecordSystemCalls,
        RecordBlockRequests,
        RecordMemory,
    };

    std::string code;  // stable, for scripts: `broken-stacks`. Related causes can share one
    Severity severity = Severity::Warning;
    QString cause;
    QString command;  // for the user to copy and run: we never change a setting ourselves
    QString remedy;   // what to do; with a command, the alternative to running it
    Action action = Action::None;

    QString message() const;  // on one line
    QString text() const;     // a line for each part, with the command indented
    bool operator==(const Diagnostic&) const = default;
};

// The messages as one paragraph.
QString joinMessages(std::span<const Diagnostic> diagnostics);

}  // namespace ember
