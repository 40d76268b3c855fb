// Each parser that we wrote, behind a function that takes any bytes.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace ember {

struct FuzzTarget {
    const char* name;
    // Returns whether the input was accepted. Anything but that or an Error inside is a finding.
    bool (*run)(std::string_view input);
    std::vector<std::string> (*seeds)();  // sound inputs, from our own builders
};

std::span<const FuzzTarget> fuzzTargets();

}  // namespace ember
