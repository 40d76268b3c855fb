#pragma once

#include "core/features/compare/merged_functions.h"

namespace ember {

// Makes one recording of several, each of which stays a source that can be filtered by.
// Their clocks have nothing in common, so all are moved to start together.
class Merger {
public:
    // `name` is that of its source, unless it has sources already. Throws an Error if weights become too large.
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
