#include "tests/support/grouped_file.h"

#include "tests/support/perf_data_builder.h"

namespace ember {

QByteArray groupedFile() {
    PerfDataBuilder builder;
    for (const char* name : {"cycles", "instructions", "branches", "branch-misses"})
        builder.event({name, TestEvent::usualFields | bitsOf(SampleField::Read)});
    builder.map({"/main", 0x1000}).map({"/slow", 0x2000}).map({"/fast", 0x3000}).map({"/rare", 0x4000});

    std::vector<std::uint64_t> totals(4);
    const auto add = [&](std::uint64_t ip, int samples, const std::vector<std::uint64_t>& growth) {
        for (int sample = 0; sample < samples; ++sample) {
            std::ranges::transform(totals, growth, totals.begin(), std::plus());
            builder.sample({.ip = ip, .counters = totals, .chain = {ip, 0x1011}});
        }
    };
    add(0x2010, 40, {1000, 250, 80, 10});
    add(0x3010, 30, {1000, 3500, 50, 0});
    add(0x4010, 5, {1000, 1000, 60, 0});
    return QByteArray::fromStdString(builder.file());
}

}  // namespace ember
