#include "core/rings/cpu_list.h"

#include <charconv>
#include <set>

namespace ember {

std::vector<int> parseCpuList(std::string_view text) {
    constexpr int maxCpu = 65'534;
    const auto takeNumber = [&] {
        int number = -1;
        text.remove_prefix(std::from_chars(text.begin(), text.end(), number).ptr - text.begin());
        return number;
    };
    const auto take = [&](char mark) {
        const bool isThere = text.starts_with(mark);
        text.remove_prefix(isThere ? 1 : 0);
        return isThere;
    };
    std::set<int> cpus;
    for (bool hasMore = true; hasMore; hasMore = take(',')) {
        const int first = takeNumber();
        const int last = take('-') ? takeNumber() : first;
        if (first < 0 || last < first || last > maxCpu)
            return {};
        for (int cpu = first; cpu <= last; ++cpu)
            cpus.insert(cpu);
    }
    take('\n');
    return text.empty() ? std::vector(cpus.begin(), cpus.end()) : std::vector<int>();
}

}  // namespace ember
