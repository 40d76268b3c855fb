#pragma once

#include "app/options/syntax.h"
#include "core/formats/open_recording.h"
#include "core/model/field_choice.h"
#include "core/query/profile.h"

namespace ember {

// What every command that reads a recording accepts: the file, how to load it, and which samples count.
class RecordingOptions {
public:
    void declareInput(Syntax& syntax);
    void declareLoading(Syntax& syntax);  // for a command that parses its own file operands
    void declareFilter(Syntax& syntax);

    void takePath(const std::string& word);
    bool hasPath() const { return m_path.has_value(); }

    Path path() const { return m_path.value_or("perf.data"); }
    const SymbolSearch& symbols() const { return m_loadOptions.symbols; }
    int workers() const { return m_loadOptions.workers; }
    // Call before `open` if the command shows source files, which take time to read.
    void needSourceFiles() { m_loadOptions.sourceFiles = true; }
    // Call before `open` if the command shows only stacks. Loading is then faster, unless an option needs more.
    void needOnlyStacks();
    // Loads the file, showing progress. The profile lives as long as this object.
    // Throws a UsageError if the recording has no such event, or nothing that a filter names.
    const Profile& open() { return profileOf(load({path()})); }

    // The two steps of `open`, for a command that works between them.
    OpenedRecording load(const std::vector<Path>& paths);  // several are merged
    // Picks the first of `events` that has samples and suits the filter; without any, --event's or the default.
    const Profile& profileOf(OpenedRecording opened, const std::vector<EventId>& events = {});
    // For a command that loads and filters by itself.
    const LoadOptions& loadOptions();
    std::shared_ptr<const Profile> filtered(std::shared_ptr<const Document> document, Basis basis) const;
    const std::optional<std::string>& eventWord() const { return m_event; }
    // For a command that can show several events: the one that was asked for, or else all recorded ones.
    std::vector<EventId> eventsOrAll(const Recording& recording) const;

private:
    std::optional<EventId> chosenEvent(const Recording& recording) const;
    Filter filterFor(const Recording& recording, std::vector<EventId> events) const;
    Ownership ownership() const { return Filter{.steps = m_steps}.ownershipOr({}); }  // also with --all-code

    std::optional<Path> m_path;
    LoadOptions m_loadOptions{.sourceFiles = false};
    std::optional<std::string> m_event;
    FieldChoice m_fields;
    std::vector<FilterStep> m_steps;
    bool m_hidesIdle = false;
    bool m_showsAllCode = false;
    bool m_hidesInlined = false;
    std::optional<Profile> m_profile;
};

// Prints what the user should know before trusting the numbers, and whether the filter leaves no samples.
void printWarnings(const Profile& profile, bool isSelectionEmpty);
QString explainEmptySelection(const Profile& profile);

}  // namespace ember
