#pragma once

#include "core/base/file.h"
#include "core/base/ids.h"

#include <vector>

namespace ember {

// The processes below one of ours at one moment. Each is held by a pidfd, so that a signal sent later cannot reach a
// stranger who was given the same pid. A process group would not do: a program that reads the terminal must stay in
// ours.
class Descendants {
public:
    Descendants() = default;
    explicit Descendants(Pid ancestor);

    void signal(int number) const;
    bool haveEnded() const;

private:
    std::vector<File> m_processes;
};

}  // namespace ember
