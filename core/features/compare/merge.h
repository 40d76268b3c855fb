#pragma once

#include "core/features/compare/merged_functions.h"

namespace ember {

// Merges recordings, each of which stays a source to filter by. Their clocks are unrelated, so all start together.
class Merger {
public:
    // `name` names the new source, unless the recording is itself merged. Throws an Error if weights overflow.
    void add(const Recording& recording, const std::string& name);
    Recording finish() &&;

private:
    void addSources(Measurements& part, const std::string& name);
    void addThreads(Measurements& part, Nanoseconds start);
    void addEvent(Event event, std::size_t earlierSources);
    void splitAtRenamings();

    MergedFunctions m_functions;
    NameUnion m_names;
    Measurements m_all;
    Table<EventId, bool> m_lacksTimes;  // in some source
};

}  // namespace ember
