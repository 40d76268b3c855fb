#pragma once

#include "core/heap/tick_events.h"
#include "tests/support/recording_builder.h"

namespace ember {

// A heap profile of 100 ms, with a CPU sample of each of its three owners at the start, and one more at the end.
//
//     ms       10     20      30      40      50      60     70       80     100
//     cache    +100   +100            +100                   -50             ends with 250     process 100
//     buffer                  +1000   -1000   +64     -64 +128               ends with 128     process 100
//     helper          +500                                   +700     ends with 1200           process 200
//
// Process 100 has 1 MiB resident from the start and 3 MiB from 30 ms, and process 200 has 2 MiB from 20 to 80 ms.
inline Recording heapStory() {
    constexpr Nanoseconds millisecond = 1'000'000;
    constexpr std::uint64_t mebibyte = 1 << 20;
    RecordingBuilder builder;
    builder.thread(100, 100, "app").sample("main;cache").sample("main;buffer");
    builder.thread(200, 200, "tool").sample("main;helper").thread(100, 100, "app").sample("main;cache");
    auto [measurements, names] = builder.build().takeLayers();
    const auto at = [&](Nanoseconds milliseconds) { return (1000 + milliseconds) * millisecond; };
    SampleTable& samples = measurements.events[EventId{}].samples;
    samples.time = {at(0), at(1), at(2), at(100)};

    Table<HeapOwnerId, HeapOwner> owners;
    const HeapOwnerId cache = owners.add({samples.stack[0], samples.thread[0]});
    const HeapOwnerId buffer = owners.add({samples.stack[1], samples.thread[1]});
    const HeapOwnerId helper = owners.add({samples.stack[2], samples.thread[2]});
    const auto gets = [](HeapOwnerId owner, Weight bytes) {
        return HeapChange{.cell = HeapCell::of(owner, bytes), .allocated = {bytes, 1}, .allocations = 1};
    };
    const auto frees = [](HeapOwnerId owner, Weight size, Weight bytes) {
        return HeapChange{.cell = HeapCell::of(owner, size), .freed = {bytes, 1}};
    };
    const auto leaks = [](HeapOwnerId owner, Weight size, Weight bytes) {
        return HeapChange{.cell = HeapCell::of(owner, size), .leaked = {bytes, 1}};
    };
    const std::vector<HeapTick> ticks{{.time = at(10), .changes = {gets(cache, 100)}},
                                      {.time = at(20), .changes = {gets(cache, 100), gets(helper, 500)}},
                                      {.time = at(30), .changes = {gets(buffer, 1000)}},
                                      {.time = at(40), .changes = {gets(cache, 100), frees(buffer, 1000, 1000)}},
                                      {.time = at(50), .changes = {gets(buffer, 64)}},
                                      {.time = at(60), .changes = {frees(buffer, 64, 64), gets(buffer, 128)}},
                                      {.time = at(70), .changes = {frees(cache, 100, 50), gets(helper, 700)}},
                                      {.time = at(80), .changes = {leaks(helper, 500, 500), leaks(helper, 700, 700)}},
                                      {.time = at(100), .changes = {leaks(cache, 100, 250), leaks(buffer, 128, 128)}}};
    addHeapEvents(measurements, names, owners, ticks, 0);
    measurements.origin.residentSets = {
        {at(0), 100, mebibyte}, {at(20), 200, 2 * mebibyte}, {at(30), 100, 3 * mebibyte}, {at(80), 200, 0}};
    return {std::move(measurements), std::move(names)};
}

}  // namespace ember
