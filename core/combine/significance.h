// Tells a change in cost from the noise of sampling. docs/comparing.md explains the test.
#pragma once

#include "core/base/ids.h"

#include <cstddef>

namespace ember {

// The chance that any of the costs compared is called significant, though none has changed.
constexpr double significanceLevel = 0.01;

// Some samples, as far as the test needs to know them.
struct Evidence {
    Weight weight = 0;
    double squares = 0;  // of each sample's weight

    Evidence& operator+=(const Evidence& other) {
        weight += other.weight;
        squares += other.squares;
        return *this;
    }
};

class ChangeTest {
public:
    struct Sampling {
        double meanWeight = 1;  // of a sample, on the whole side
        double scale = 1;       // by which its weights are multiplied to be compared
    };

    ChangeTest() = default;
    ChangeTest(Sampling before, Sampling after) : m_before(before), m_after(after) {}

    // `among` is the number of costs that are tested together.
    bool isSignificant(const Evidence& before, const Evidence& after, std::size_t among) const;

private:
    Sampling m_before;
    Sampling m_after;
};

}  // namespace ember
