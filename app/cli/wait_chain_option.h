#pragma once

#include "app/cli/table_format.h"
#include "app/options/syntax.h"
#include "core/features/waits/thread_waits.h"

namespace ember {

// `--at TID,SECONDS`: one wait, and the chain of its wakers.
class WaitChainOption {
public:
    Option option();  // the option writes to this object
    bool isGiven() const { return m_tid.has_value(); }
    void print(const Recording& recording, TableFormat format) const;

private:
    IntervalId intervalIn(const Recording& recording) const;

    std::optional<Pid> m_tid;
    Nanoseconds m_time = 0;  // from the recording's start
};

}  // namespace ember
