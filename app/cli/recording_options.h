#pragma once

#include "app/options/syntax.h"
#include "core/formats/open_recording.h"
#include "core/model/field_choice.h"
#include "core/query/filter/filter.h"

namespace ember {

// What every command that reads a recording accepts: the file, how to load it, and which samples count.
class RecordingOptions {
public:
    void declareInput(Syntax& syntax);
    void declareLoading(Syntax& syntax);  // the same for a command that takes its files itself
    void declareFilter(Syntax& syntax);

    void takePath(const std::string& word);
    bool hasPath() const { return m_path.has_value(); }
    bool namesEvent() const { return m_event.has_value(); }
    Path path() const { return m_path.value_or("perf.data"); }
    const SymbolSearch& symbols() const { return m_loadOptions.symbols; }
    int workers() const { return m_loadOptions.workers; }
    // Before `open`, for what shows them. They take time to read.
    void needSourceFiles() { m_loadOptions.sourceFiles = true; }
    // Before `open`, for what shows only the stacks of an event. Unless an option needs more, it then loads sooner.
    void needOnlyStacks();
    // Loads it, showing progress. It lives as long as this object.
    const Recording& open() { return m_recording.emplace(load({path()})); }
    Recording load(const std::vector<Path>& paths);  // several are merged
    // Throws a UsageError if the recording has no such event, or nothing that a filter names.
    Filter filterFor(const Recording& recording) const;
    // Whose code is the user's, whether or not the rest is hidden.
    Ownership ownership() const { return Filter{.steps = m_steps}.ownershipOr({}); }
    // For a command that can show several events: the one that was asked for, or else all recorded ones.
    std::vector<EventId> eventsOrAll(const Recording& recording) const;
    // Its event is the first of them that has samples and that the filter can apply to.
    Filter filterFor(const Recording& recording, const std::vector<EventId>& events) const;

private:
    void declareSymbols(Syntax& syntax);
    std::optional<EventId> chosenEvent(const Recording& recording) const;

    std::optional<Path> m_path;
    LoadOptions m_loadOptions{.sourceFiles = false};
    std::optional<std::string> m_event;
    FieldChoice m_fields;
    std::vector<FilterStep> m_steps;
    bool m_hidesIdle = false;
    bool m_showsAllCode = false;
    bool m_hidesInlined = false;
    std::optional<Recording> m_recording;
};

}  // namespace ember
