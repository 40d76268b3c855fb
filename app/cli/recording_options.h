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

    bool hasPath() const { return m_path.has_value(); }
    Path path() const { return m_path.value_or("perf.data"); }
    // Loads it, showing progress. It lives as long as this object.
    const Recording& open();
    // Throws a UsageError if the recording has no such event.
    Filter filterFor(const Recording& recording) const;

private:
    void declareSymbols(Syntax& syntax);
    void takePath(const std::string& word);

    std::optional<Path> m_path;
    LoadOptions m_loadOptions;
    std::optional<std::string> m_event;
    std::vector<Pid> m_pids;
    std::vector<Pid> m_tids;
    std::optional<Recording> m_recording;
};

}  // namespace ember
