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
    enum Extent : std::uint8_t { WithoutAncestor, WithAncestor };

    Descendants() = default;
    explicit Descendants(Pid ancestor, Extent extent = WithoutAncestor);  // none for 0

    void signal(int number) const;
    bool haveEnded() const;

private:
    std::vector<File> m_processes;
};

}  // namespace ember
