// The options of the commands that run perf. They have perf's own names.
#pragma once

#include "app/options/syntax.h"
#include "core/capture/plan/record_settings.h"

namespace ember {

// QProcess takes text, and would put another character in the place of a stray byte. Throws a UsageError.
QString exactText(const std::string& word);
std::chrono::milliseconds parseSeconds(const std::string& word);

std::vector<Option> hostOptions(Host& host);
Option elevationOption(RecordSettings& settings);
// Takes the operands as the program, and adds the options for the target before and for its host after the others.
void declareTarget(Syntax& syntax, Target& target);

// What `record` and `top` share: the target, the events and the stacks.
class CaptureOptions {
public:
    void declare(Syntax& syntax);
    // Later options change it. A program or a list of ids takes the place of the one in it.
    void startFrom(const RecordSettings& setup);
    // Throws a UsageError for options that do not go together.
    const RecordSettings& finish();

    RecordSettings settings;

private:
    std::vector<Option> samplingOptions();
    void takeCallGraph(const std::string& word);
    void keepWhatWasNotReplaced();

    RecordSettings m_setup;
    std::optional<StackMethod> m_stacks;  // from --call-graph, which overrules -g wherever that stands
};

}  // namespace ember
