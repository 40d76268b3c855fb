#include "tests/fuzz/seeds.h"

#include "core/base/decompressor.h"
#include "core/formats/ember/ember_file.h"
#include "core/formats/perf_script/script_writer.h"
#include "core/formats/perf_stat/count_export.h"
#include "core/formats/perf_stat/stat_reader.h"
#include "core/formats/pprof/pprof_profile.h"
#include "core/formats/pprof/pprof_writer.h"
#include "core/formats/runs/run_archive.h"
#include "core/perfdata/heap_records.h"
#include "core/perfdata/own_records.h"
#include "core/perfdata/resident_records.h"
#include "core/rings/record_writer.h"
#include "tests/support/field_file.h"
#include "tests/support/firefox_profiles.h"
#include "tests/support/grouped_file.h"
#include "tests/support/heaptrack_text.h"
#include "tests/support/jit_dump_builder.h"
#include "tests/support/labelled_profile.h"
#include "tests/support/random_filter.h"
#include "tests/support/recording_builder.h"
#include "tests/support/simpleperf_file.h"
#include "tests/support/written.h"

namespace ember::seeds {
namespace {

std::string unpacked(std::string_view packed) {
    std::string bytes(1 << 20, '\0');
    Bytes input = asBytes(packed);
    std::span room = std::as_writable_bytes(std::span(bytes));
    std::ignore = Decompressor::forMagic(input)->unpack(input, room);
    return bytes.substr(0, bytes.size() - room.size());
}

PerfDataBuilder busyProgram(std::endian order) {
    using enum SampleField;
    constexpr std::uint16_t switchesOut = 1U << 13U;
    PerfDataBuilder builder(order);
    builder
        .event({.name = "cpu-clock",
                .fields = TestEvent::usualFields | bitsOf(CpuNumber, BranchStack),
                .type = EventType::Software})
        .event({.fields = TestEvent::usualFields | bitsOf(UserRegisters, UserStack), .userRegisters = 0x1c0})
        .machine("host", "6.1", "x86_64")
        .name(100, 100, "app", true)
        .map({"/a", 0x1000})
        .map({"//anon", 0x8000})
        .sample({.ip = 0x1010,
                 .period = 9,
                 .chain = {raw(CallChainContext::User), 0x1010, 0x8101},
                 .branches = {{0x1010, 0x1020, 1}}})
        .fork({101, 100, 101, 100});
    builder.kernelRecord(RecordType::Switch, switchesOut, "", builder.nextTime()).round();
    builder.kernelRecord(RecordType::Switch, 0, "", builder.nextTime());
    builder.sample({.ip = 0x1020, .event = 1, .registers = {0x7000, 0x7000, 0x1020}, .stack = std::string(32, '\x10')});
    return builder;
}

}  // namespace

Inputs perfData() {
    return {busyProgram(std::endian::little).file(), busyProgram(std::endian::big).pipe(), fieldFile().toStdString(),
            groupedFile().toStdString()};
}

Inputs heap() {
    PerfDataBuilder builder;
    builder.event({.name = std::string(heapOwnerEvent)}).name(100, 100, "app", true).map({"/a", 0x1000});
    builder.sample({.ip = 0x1010, .period = 1}).sample({.ip = 0x1020, .period = 2});
    const auto add = [&](const std::vector<std::string>& bodies) {
        for (const std::string& body : bodies)
            builder.record(RecordType::FinishedRound, 0, body);
    };
    add({encodeHeapNote({.interval = 4096, .lost = 1})});
    for (const MemoryKind kind : {MemoryKind::Heap, MemoryKind::Mapped}) {
        const HeapCell cell{HeapOwnerId{raw(kind)}, 12};
        add(encodeHeapTick({2000, kind, {{.cell = cell, .allocated = {9000, 2}, .allocations = 3}}}));
        add(encodeHeapTick({3000, kind, {{.cell = cell, .freed = {4500, 1}, .temporary = {1, 1}}}}));
    }
    add(encodeResidentBodies(std::array{ResidentSet{1500, 100, 1 << 20}, ResidentSet{2500, 100, 0}}));
    return {builder.pipe()};
}

Inputs simpleperf() {
    return {simpleperfFile(SimpleperfAge::Android11), simpleperfFile(SimpleperfAge::Android15)};
}

Inputs jitDump() {
    WireWriter dump;
    dump.u32(0x4A695444).u32(1).u32(40).u32(62).u32(0).u32(100).words({0, 0});
    dump.u32(0).u32(66).u64(5).u32(100).u32(100).words({0x8000, 0x8000, 2, 1}).padded("f").raw("\x90\xc3");
    dump.u32(1).u32(64).u64(9).u32(100).u32(100).words({0x9000, 0x8000, 0x9000, 2, 1});
    JitDumpBuilder described;
    described.lines(0x8000, {{0x8000, 3, "a.py"}}).trampoline(0x8000, "py::f:a.py");
    described.code(0x9000, "void [A] B::C()[Optimized]", "\x53\x48\x83\xec\x10\x90\x48\x83\xc4\x10\x5b\xc3");
    JitDumpBuilder ofV8(JitDumpBuilder::paddingOfV8);
    ofV8.lines(0x8000, {{0x8040, 3, "/a.js"}, {0x8041, 4, "/b.js"}}).code(0x8000, "JS:*f /a.js:1:2", "\x90\xc3");
    return {dump.bytes, described.bytes(), ofV8.bytes()};
}

// A method's bytecodes, and its compiled code with one scope.
Inputs hotSpotDump() {
    constexpr std::uint32_t kind = 0x454D4201;
    WireWriter dump;
    dump.u32(0x4A695444).u32(1).u32(40).u32(62).u32(kind).u32(100).words({0, 0});
    dump.u32(kind).u32(28).u64(0).u32(3).u32(0).u32(0);
    dump.u32(0).u32(74).u64(0).u32(100).u32(100).words({0x8000, 0x8000, 2, 8}).padded("void A.f()").raw("..");
    dump.u32(kind).u32(48).u64(0).u32(0).u32(32).u32(0).u32(9).u32(0x10000).u64(8).u32(1);
    dump.u32(0).u32(83).u64(0).u32(100).u32(100).words({0x9000, 0x9000, 11, 1}).padded("void A.f()");
    return {dump.raw("\x55\x48\x83\xec\x10\x48\x83\xc4\x10\x5d\xc3").bytes};
}

Inputs perfMap() {
    return {"8000 20 JS:*f a.js:1\n0x8010 0x100 g\r\n", "# written after 5\n8000 20 f\n"};
}

// Of DWARF 4 and 5. Each has the file `a.c`, and a sequence of two rows at 0x1000.
Inputs lineTable() {
    using namespace std::string_literals;
    const std::string parameters = "\1\1\1\xfb\x0e\x0d\0\1\1\1\1\0\0\0\1\0\0\1"s;
    const std::string program = WireWriter().raw("\0\x09\2"s).u64(0x1000).raw("\1\x4b\2\x10\0\1\1"s).bytes;
    const auto sized = [](const std::string& part) { return WireWriter().u32(part.size()).raw(part).bytes; };
    return {sized("\4\0"s + sized(parameters + "src\0\0a.c\0\1\0\0\0"s) + program),
            sized("\5\0\x08\0"s + sized(parameters + "\1\1\x08\1src\0\2\1\x08\2\x0b\2a.c\0\0a.c\0\0"s) + program)};
}

// One unit with the id 7, which has 21 bytes of .debug_info.dwo and 6 of .debug_abbrev.dwo.
Inputs packageIndex() {
    WireWriter index;
    index.u32(5).u32(2).u32(1).u32(2).words({0, 7}).u32(0).u32(1);
    return {index.u32(1).u32(3).u32(0).u32(0).u32(21).u32(6).bytes};
}

// Operations of 5 bytes: the stack pointer plus 8, read from; then a jump.
Inputs unwinding() {
    using namespace std::string_literals;
    return {"\x00\x02\x77\x08\x00\x00\x00\x06\x00\x00\x00\x00\x04\x07\x00\x10\x04\x00\x00\x00"s +
            std::string(64, '\x10')};
}

Inputs script() {
    Inputs inputs{"a b 1/2 [003] K 7.5:     25 sched:x: y=1\n\t              10 f(int)+0x4 (inlined)\n  a.c:1\n\t      "
                  "        10 [unknown] (/a)\n"};
    for (const bool showsStacks : {true, false}) {
        const Recording recording = randomRecording(1, 4);
        const Profile profile(recording, {});
        const SampleList list(profile, {EventId{0}, EventId{1}}, Progress());
        inputs.push_back(written([&](QIODevice& out) { writeScript(list, {.showsStacks = showsStacks}, out); }));
    }
    return inputs;
}

Inputs folded() {
    return {"main;f 3\r\n# note\nmain;g;;h 0.25\nmain 1e3\n"};
}

Inputs pySpy() {
    return {"<module> (a.py:3);f (a.py);0x7f (libz.so.1);g(int) (g.c:2) 3\n 1\n",
            "process 1:\"sh\";process 2:\"python -c a; b\";thread (2): main;f (a.py:1) 2\nthread (0x3): pool 1\n"};
}

Inputs pprof() {
    const protobuf::pprof::Profile difference{.sampleTypes = {{1, 2}},
                                              .samples = {{{2, 1}, {3}}, {{1}, {UINT64_MAX}}},
                                              .locations = {{1, 0, {{1, 7}}}, {2, 0, {{2, 9}, {1, 8}}}},
                                              .functions = {{1, 3, 3, 4, 5}, {2, 5, 5, 4}},
                                              .strings = {"", "samples", "count", "f", "a.c", "new", "ms"},
                                              .dropFrames = 5,
                                              .keepFrames = 3,
                                              .periodType = {{3, 6}},
                                              .period = 10};
    return {unpacked(written([](QIODevice& out) { writePprof({randomRecording(1, 6), {}}, Measure::Period, out); })),
            protobuf::encode(difference), labelledProfile()};
}

Inputs runs() {
    const std::string run = busyProgram(std::endian::little).file();
    std::string archive = archiveStart({"trial", 3});
    for (const int number : {1, 2})
        archive += runStart(number, run.size()) + run + runEnd(run.size());
    return {archive + archiveEnd()};
}

Inputs speedscope() {
    return {
        R"({"shared":{"frames":[{"name":"f","file":"a"},{"name":""}]},"profiles":[)"
        R"({"type":"sampled","name":"t","unit":"none","samples":[[0,1],[]],"weights":[0.5,1]},)"
        R"({"type":"evented","unit":"seconds","events":[{"type":"O","frame":0,"at":1},{"type":"C","frame":0,"at":2}]}]})",
        R"({"exporter":"py-spy@0","shared":{"frames":[{"name":"f","file":"a.py","line":2},{"name":"p","file":""}]},)"
        R"("profiles":[{"type":"sampled","name":"Thread 1 \"t\"","unit":"seconds","samples":[[1,0]],"weights":[1]}]})"};
}

Inputs cpuProfile() {
    return {R"({"nodes":[{"id":1,"callFrame":{},"children":[2]},)"
            R"({"id":2,"callFrame":{"functionName":"f","url":"file:///a","lineNumber":3,"columnNumber":1},)"
            R"("hitCount":1,"positionTicks":[{"line":5,"ticks":1}]}],)"
            R"("startTime":5,"endTime":90,"samples":[2,1],"timeDeltas":[9,-1]})"};
}

Inputs firefox() {
    return {firefoxProfileWithOwnTables(), firefoxProfileWithSharedTables()};
}

Inputs samplySymbols() {
    return {samplySidecar()};
}

Inputs goroutines() {
    return {"goroutine 1 [select]:\nmain.f(0x1)\n\t/a.go:3 +0x1\n...2 frames elided...\ncreated by main.g\n\t/a.go:9\n",
            "goroutine profile: total 5\n5 @ 0x43\n#\t0x42\tmain.f+0x1\t/a.go:3\n#\t0x0\n"};
}

Inputs heaptrack() {
    return {heaptrackText("+ 0\n+ 1\nc a\nR 2\n+ 2\n- 2\n- 0\nc 14\n"), heaptrackText("A\nS leak:main\n+ 1\n")};
}

// Go 1.20's layout, loaded at address 0: a function at 0x1000 with one inlined call, and then the `moduledata`.
Inputs goTable() {
    using namespace std::string_view_literals;
    using Words = std::array<std::uint64_t, 48>;
    constexpr std::uint64_t table = 8;
    std::string bytes(table, '\1');
    ByteWriter out(bytes);
    out.bytes("\xf1\xff\xff\xff\0\0\1\x08"sv).add(std::to_array<std::uint64_t>({1, 1, 0, 72, 88, 96, 104, 128}));
    out.bytes("main.f\0main.g\0\0\0"sv).add(std::uint64_t{0}).text("a.go");
    out.bytes("\0\2\4\x10\x1c\0\2\x20\0\x0c\x20\0\0\4\2\x1c\0"sv).pad();  // frame sizes, files, lines, inlining
    out.add(std::to_array<std::uint32_t>({0, 12, 32}));
    out.add(std::to_array<std::uint32_t>({0, 0, 0, 0, 1, 6, 9, 3, 0, 4, 4 << 24, 0, 0, 12, ~0U, ~0U, ~0U, 0})).pad();
    Words module{table};
    module[17] = 2;
    module[21] = 0x1020;
    module[22] = 0x1000;
    module[40] = bytes.size();
    out.add(std::to_array<std::uint32_t>({0, 7, 1, 2})).add(module);
    return {bytes};
}

Inputs stat() {
    return {
        countsAsJson(readCounts("5,,cycles,1000,100.00,,\n")),
        " Performance counter stats for 'a' (3 runs):\n\n   1,204.50 msec task-clock   #  0.9 CPUs utilized  ( +- 0.5% "
        ")\n"
        "   3,000   cycles:u   (50.00%)\n <not counted>  instructions\n   #  25.0 %  tma_retiring\n\n 1.3 seconds time "
        "elapsed\n",
        "1.0001,CPU0,1204,,cycles,1000,100.00,0.5,GHz\n1.0001,S0-D0-C0,2,900,,instructions,1000,50.00,,\n",
        R"({"interval" : 1.0, "counter-value" : "12.0", "unit" : "", "event" : "cycles", "pcnt-running" : 100.00})"};
}

Inputs eventSyntax() {
    return {"{cycles,instructions}:Su,sched:sched_switch", "cpu/event=0x3c,umask=1,name='a'/kpp,r003c,mem:0x1000/8:w"};
}

Inputs emberContent() {
    constexpr std::size_t headerSize = 20;
    Inputs inputs;
    for (const Recording& recording : {randomRecording(1, 6), loadBytes(busyProgram(std::endian::little).file()),
                                       loadBytes(fieldFile().toStdString()), loadBytes(labelledProfile())}) {
        Progress progress;
        const Filter filter = recording.timeSpan() ? randomFilter(recording, 3) : Filter();  // that needs times
        const std::string file = encodeEmber(recording, {.view = SavedView{{filter}}}, progress);
        inputs.push_back(unpacked(std::string_view(file).substr(headerSize)));
    }
    return inputs;
}

}  // namespace ember::seeds
