#pragma once

#include "core/features/compare/name_union.h"

#include <set>

namespace ember {

// Gives one row to the functions of several recordings that have the same full name and source file, in builds of one
// module. Namesakes within a module stay apart.
class MergedFunctions {
public:
    Identities add(const Recording& recording);

private:
    struct Definition {
        std::string buildId;
        std::string file;
        std::uint32_t line = 0;
        std::uint64_t offset = 0;  // of some of its code
        std::uint32_t row = 0;
    };

    void match(std::vector<Definition>& added, std::vector<Definition>& known);

    HashMap<std::pair<std::string, std::string>, std::vector<Definition>> m_known;  // by family and full name
    std::uint32_t m_rowCount = 0;
};

// Merges recordings, each of which stays a source to filter by. Their clocks are unrelated, so all start together.
class Merger {
public:
    // `name` names the new source, unless the recording is itself merged. Throws an Error if weights overflow.
    void add(const Recording& recording, const std::string& name);
    // One of a command's repeated runs. It follows the one before in time, so that no two seem to run at once.
    void addRun(const Recording& run, const Trial& trial);
    Recording finish() &&;

private:
    // Moves a recording's times to where it is placed.
    struct Shift {
        Nanoseconds from = 0;
        Nanoseconds to = 0;

        void operator()(Nanoseconds& time) const { time = time - std::min(time, from) + to; }
    };

    void place(const Recording& recording, const std::string& name, Nanoseconds start);
    void addSources(Measurements& part, const std::string& name);
    void addThreads(Measurements& part, Shift shift);
    void addEvent(Event event, std::size_t earlierSources);
    void splitAtRenamings();

    MergedFunctions m_functions;
    NameUnion m_names;
    LabelsBuilder m_labels;
    Measurements m_all;
    Nanoseconds m_endOfRuns = 0;
    Table<EventId, bool> m_lacksTimes;     // in some source
    std::set<std::string> m_recordedSums;  // the sums over kinds of core that some source recorded whole
};

}  // namespace ember
