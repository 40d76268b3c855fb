#pragma once

#include <string_view>
#include <vector>

namespace ember {

// From a list such as `0,2-3`, as sysfs and perf write it. Sorted; empty if the text is no such list.
std::vector<int> parseCpuList(std::string_view text);

}  // namespace ember
