// What the commands that record or count share: their options, which have perf's own names, and their checks.
#pragma once

#include "app/cli/table_format.h"
#include "app/options/syntax.h"
#include "core/capture/plan/preflight.h"

namespace ember {

// Throws a UsageError for invalid UTF-8, which QProcess would silently replace.
QString exactText(const std::string& word);
std::chrono::milliseconds parseSeconds(const std::string& word);

std::vector<Option> hostOptions(Host& host);
Option elevationOption(RecordSettings& settings);
Option runtimesOption(RecordSettings& settings);
Option questionOption(Sampling& sampling);
Option heapIntervalOption(Sampling& sampling);
// Takes the operands as the program. Adds the target's options before the existing ones, and the host's after them.
void declareTarget(Syntax& syntax, Target& target);

// What `record` and `top` share: the target, the events and the stacks.
class CaptureOptions {
public:
    void declare(Syntax& syntax);
    // Starts from saved settings, which later options override. A program or a list of ids replaces their target.
    void startFrom(const RecordSettings& setup);
    // Throws a UsageError for options that do not go together.
    const RecordSettings& finish();

    RecordSettings settings;

private:
    std::vector<Option> samplingOptions();
    void takeCallGraph(const std::string& word);
    void keepWhatWasNotReplaced();

    RecordSettings m_setup;
    std::optional<StackMethod> m_stacks;  // from --call-graph, which overrides -g in any order
};

// Prints every check, passed or not, as the command's result.
void printChecks(const std::vector<Diagnostic>& checks, TableFormat format);

// Runs the checks, and warns of what limits the recording. Throws an Error if anything prevents it.
Preflight passPreflight(const RecordSettings& settings);

// Warns that the file will contain stack memory, if the plan copies stacks.
void printNoteOnStackCopies(const RecordPlan& plan);

}  // namespace ember
