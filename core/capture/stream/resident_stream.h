#pragma once

#include "core/capture/stream/chain_writer.h"
#include "core/capture/stream/resident_watch.h"

#include <set>

namespace ember {

// Has a watch follow the processes that a stream names, and puts its readings into the stream.
class ResidentStream {
public:
    // With `isSelective`, only a process that has a sample is followed.
    ResidentStream(ChainWriter& writer, ResidentWatch& watch, bool isSelective)
        : m_writer(writer), m_watch(watch), m_isSelective(isSelective) {}

    void noteRecord(const Record& record);
    void noteSample(const LocatedSample& sample);
    // Writes a FINISHED_ROUND record, with the readings since the last.
    void endRound();
    // For when the source has been flushed, so that one more round does no harm.
    void flush();

private:
    void write(std::span<const ResidentSet> sets);

    ChainWriter& m_writer;
    ResidentWatch& m_watch;
    bool m_isSelective;
    std::set<Pid> m_followed;
};

}  // namespace ember
