#pragma once

#include "core/capture/plan/secrets.h"
#include "core/capture/stream/chain_writer.h"

namespace ember {

// Reads the command line of each recorded process from /proc as soon as it has one, and writes it as a COMM record.
class CommandLines {
public:
    // With `isSelective`, only a process that has a sample gets its command line recorded.
    CommandLines(ChainWriter& writer, SecretMask mask, bool isSelective)
        : m_writer(writer), m_mask(std::move(mask)), m_isSelective(isSelective) {}

    void noteRecord(const Record& record);
    void noteSample(const LocatedSample& sample);
    // Call it when the records that have come in are noted, of which the latest has this time.
    void readNew(Nanoseconds time);

private:
    struct Process {
        Pid thread = 0;  // the one whose name the record repeats
        std::string name;
        std::string trailer;
        std::vector<std::string> words;
        bool isWanted = false;
        bool isWritten = false;
        int triesLeft = 16;
    };

    void noteName(const Record& record);
    bool read(Pid pid, Process& process) const;
    void write(Pid pid, Process& process, Nanoseconds time);

    ChainWriter& m_writer;
    SecretMask m_mask;
    bool m_isSelective;
    HashMap<Pid, Process> m_processes;
    std::vector<Pid> m_unread;
};

}  // namespace ember
