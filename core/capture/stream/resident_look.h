#pragma once

#include "core/model/recording.h"

namespace ember {

// The kernel's VmRSS and VmHWM. Both are 0 for a process that has ended, and for a kernel thread.
struct ResidentReading {
    std::uint64_t bytes = 0;
    std::uint64_t highWater = 0;
};

// What the looks so far have found of one process.
struct ResidentProcess {
    Pid pid = 0;
    bool isNew = false;  // or else its high-water mark may be from before the recording
    Nanoseconds lastLook = 0;
    ResidentReading reading;

    bool isUnread() const { return reading.bytes == 0; }
};

// Turns one look at several processes into the changes of their resident sets.
class ResidentLook {
public:
    explicit ResidentLook(Nanoseconds time) : m_time(time) {}

    Nanoseconds time() const { return m_time; }
    void note(ResidentProcess& process, ResidentReading reading);
    bool hasMuchGrowth() const { return m_hasMuchGrowth; }
    void appendChangesTo(std::vector<ResidentSet>& sets) const;  // in time order

private:
    Nanoseconds m_time;
    std::vector<ResidentSet> m_rises;
    std::vector<ResidentSet> m_falls;
    bool m_hasMuchGrowth = false;
};

}  // namespace ember
