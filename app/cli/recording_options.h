#pragma once

#include "app/cli/syntax.h"
#include "core/analysis/filter.h"
#include "core/formats/open_recording.h"

namespace ember {

// What every command that reads a recording accepts: the file, how to load it, and which samples count.
class RecordingOptions {
public:
    void declareInput(Syntax& syntax);
    void declareFilter(Syntax& syntax);

    void takePath(const std::string& word);
    bool hasPath() const { return m_path.has_value(); }
    Path path() const { return m_path.value_or("perf.data"); }
    const SymbolSearch& symbols() const { return m_loadOptions.symbols; }
    // Before `open`, for what shows them. They take time to read.
    void needSourceFiles() { m_loadOptions.sourceFiles = true; }
    // Loads it, showing progress. It lives as long as this object.
    const Recording& open();
    // Throws a UsageError if the recording has no such event, or nothing that a filter names.
    Filter filterFor(const Recording& recording) const;

private:
    void declareSymbols(Syntax& syntax);

    std::optional<Path> m_path;
    LoadOptions m_loadOptions{.sourceFiles = false};
    std::optional<std::string> m_event;
    std::vector<FilterStep> m_steps;
    std::optional<Recording> m_recording;
};

}  // namespace ember
