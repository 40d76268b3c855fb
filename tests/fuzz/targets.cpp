#include "tests/fuzz/targets.h"

#include "core/features/compare/comparison.h"
#include "core/features/counters/breakdown.h"
#include "core/features/counters/figures.h"
#include "core/features/events/event_spec.h"
#include "core/features/health/diagnosis.h"
#include "core/features/memory/memory_usage.h"
#include "core/features/overview/findings.h"
#include "core/features/timeline/tracks.h"
#include "core/features/waits/locks.h"
#include "core/features/waits/thread_waits.h"
#include "core/formats/ember/ember_file.h"
#include "core/formats/ember/ember_view.h"
#include "core/formats/folded/folded_writer.h"
#include "core/formats/open_recording.h"
#include "core/formats/perf_script/script_writer.h"
#include "core/formats/perf_stat/count_export.h"
#include "core/formats/perf_stat/stat_reader.h"
#include "core/model/validation.h"
#include "core/query/filter/transform.h"
#include "core/runtimes/jit_names.h"
#include "core/symbols/dwarf/dwarf_package.h"
#include "core/symbols/go/go_frames.h"
#include "core/symbols/go/go_rules.h"
#include "core/symbols/jit/hotspot_frames.h"
#include "core/symbols/jit/jit_rules.h"
#include "core/symbols/jit/jitdump.h"
#include "core/symbols/jit/perf_map.h"
#include "core/unwind/expression.h"
#include "core/unwind/stack_walker.h"
#include "tests/fuzz/seeds.h"
#include "tests/support/perf_data_builder.h"

#include <QBuffer>
#include <QTemporaryDir>

#include <sys/mman.h>
#include <zstd.h>

namespace ember {
namespace {

struct MemoryFile {
    explicit MemoryFile(std::string_view content) { file.append(asBytes(content)); }

    File file{::memfd_create("input", MFD_CLOEXEC)};
    Path path = "/proc/self/fd/" + std::to_string(file.descriptor());
};

template <void (*Parse)(std::string_view)>
bool accepts(std::string_view input) {
    try {
        Parse(input);
    } catch (const Error&) {
        return false;
    }
    return true;
}

// A parser's job is done only if what it gives can be used.
void use(const Recording& recording, Progress& progress) {
    try {
        validate(recording.measurements(), recording.names());
    } catch (const Error& error) {
        throw std::logic_error(error.what());
    }
    const Filter saved = savedViewOf(recording).value_or(SavedView()).state.filter;
    const Profile savedProfile(recording, saved);
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    for (const EventId event : recording.events().ids() | std::views::take(4)) {
        const Filter filter{event, saved.steps};
        const Health health = assessHealth(recording, event);
        for (const Problem& problem : health.problems)
            diagnose(recording, health, problem);
        writeFolded({recording, filter}, Measure::Period, out);
        writeScript(SampleList(savedProfile, {event}, progress), {}, out);
        tracksByThread(recording, event);
    }
    if (const std::optional<EventId> peak = HeapEvent{MemoryKind::Heap, HeapMeasure::Peak}.in(recording)) {
        const Profile profile(recording, {*peak, saved.steps});
        heapFindingsOf(profile, progress);
        sizeClassesOf(profile, MemoryKind::Heap, progress);
    }
    waitsByThread(recording, saved);
    locksOf(recording, saved);
    const AlignedPair pair = alignRecordings(recording, recording);
    Comparison(pair, {}, CallTree(pair.after), Basis::Relative).by(Grouping::Function);
}

void openAndUse(std::string_view input) {
    Progress progress;
    use(openRecording(MemoryFile(input).path, {.workers = 1}, progress), progress);
}

// Mutations of packed bytes would only ever reach zstd.
void openEmberContent(std::string_view content) {
    using namespace std::string_literals;
    std::string packed(ZSTD_compressBound(content.size()), '\0');
    packed.resize(ZSTD_compress(packed.data(), packed.size(), content.data(), content.size(), 1));
    openAndUse("\x5e\x2a\x4d\x18\x0c\0\0\0Emberscope\1\0"s + packed);
}

void openBesideSamplyProfile(std::string_view symbols) {
    static const QTemporaryDir folder;
    const Path profile = toPath(folder.filePath("a.json"));
    writeFile(profile, seeds::firefox().front());
    writeFile(Path(profile).replace_extension("syms.json"), symbols);
    Progress progress;
    use(openRecording(profile, {.workers = 1}, progress), progress);
}

void readJitDump(std::string_view input) {
    const MemoryFile memory(input);
    const JitDump dump = JitDump::read(memory.file);
    if (dump.code.empty())
        throw Error({});
    JitRules rules(File::open(memory.path), *Architecture::of("x86_64", 0, false));
    for (const JitCode& code : dump.code) {
        functionsOfJitName(code.name);
        dump.linesOf(code, memory.file);
        for (const std::uint64_t offset : {std::uint64_t{0}, code.size / 2, code.size - 1})
            rules.at(ModuleOffset{raw(code.offset) + offset});
    }
}

void readHotSpotDump(std::string_view input) {
    constexpr std::size_t maxOffsets = 1024;
    const MemoryFile memory(input);
    JitRules rules(File::open(memory.file.link()), *Architecture::of("x86_64", 0, false));
    std::vector<ModuleOffset> offsets;
    for (std::size_t offset = 0; offset < std::min(input.size(), maxOffsets); ++offset)
        rules.at(offsets.emplace_back(ModuleOffset{offset}));
    ModuleNames names({ModuleKind::Jit, memory.path}, offsets);
    symbolizeHotSpotCode(JitDump::read(memory.file), memory.file, {.lines = true}, names);
    if (!std::ranges::any_of(names.functions, &Function::isNamed))
        throw Error({});
}

void readPerfMap(std::string_view input) {
    Progress progress;
    const std::array offsets{ModuleOffset{0}, ModuleOffset{0x8010}, ModuleOffset{UINT64_MAX}};
    const MemoryFile map(input);
    ModuleNames names({ModuleKind::Jit, map.path}, offsets);
    PerfMap::find(map.path, 0, SearchPaths({}, {}, progress), {}).name(names);
    PerfMap::timedEntriesOf(map.file);
    if (!std::ranges::any_of(names.functions, &Function::isNamed))
        throw Error({});
}

// The input also stands in for the sections of strings.
void readLineTable(std::string_view input) {
    const Bytes bytes = asBytes(input);
    LineTable table({ByteReader(bytes), bytes, bytes, bytes}, 0);
    table.rowAt(ElfAddress{0});
    table.rowAt(ElfAddress{UINT64_MAX});
    const std::optional<LineTable::Row> row = table.rowAt(ElfAddress{0x1004});
    const LineTable::File* file = row ? table.file(row->file) : nullptr;
    if (!file || (Path(file->folder) / file->name).empty())
        throw Error({});
}

// The input is the index of a .dwp file, whose one unit is looked up from its skeleton.
void readPackageIndex(std::string_view input) {
    using namespace std::string_view_literals;
    static const auto program =
        DebugInfo::fromSections({{".debug_info", asBytes("\x11\0\0\0\5\0\4\x08\0\0\0\0\7\0\0\0\0\0\0\0\1"sv)},
                                 {".debug_abbrev", asBytes("\1\x4a\0\0\0\0"sv)}});
    DwarfPackage package(
        DebugInfo::fromSections({{".debug_info.dwo", asBytes("\x11\0\0\0\5\0\5\x08\0\0\0\0\7\0\0\0\0\0\0\0\1"sv)},
                                 {".debug_abbrev.dwo", asBytes("\1\x11\0\0\0\0"sv)},
                                 {".debug_cu_index", asBytes(input)},
                                 {".debug_info", asBytes("\0"sv)}}));  // libdw 0.188 opens no package without it
    Dwarf_CU* unit = nullptr;
    Dwarf_Die skeleton{};
    dwarf_get_units(program->handle(), nullptr, &unit, nullptr, nullptr, &skeleton, nullptr);
    if (!package.splitUnitOf(skeleton, *program))
        throw Error({});
}

// The input is all of a program's data, and also stands in for its code.
void readGoTable(std::string_view input) {
    const std::optional<GoTable> table = GoTable::find({.sections = {{0, asBytes(input), true}}});
    if (!table)
        throw Error({});
    bool hasInlinedCall = false;
    for (const Symbol& symbol : table->symbols()) {
        const std::array offsets{ModuleOffset{0}};
        const ElfAddress address{symbol.end - 1};
        ModuleNames names({ModuleKind::File, "program"}, offsets);
        addGoFrames(*table, address, {.lines = true}, 0, names);
        hasInlinedCall |= names.chains.front().size() > 1;
        if (const std::optional<GoFunction> function = table->functionAt(address))
            table->endOfCode(*function);
        for (const char* machine : {"x86_64", "aarch64"})
            GoRules(*table, *Architecture::of(machine, 0, false), [&](ElfAddress) {
                return asBytes(input);
            }).at(address);
    }
    if (!hasInlinedCall)
        throw Error({});
}

// The input is a CPU, an expression, a rule that may use it, and the stack.
void walkStack(std::string_view input) {
    static const std::array architectures{Architecture::of("x86_64", 0, false), Architecture::of("x86_64", 0, true),
                                          Architecture::of("aarch64", 0, false), Architecture::of("armv7l", 0, true)};
    ByteReader bytes(asBytes(input));
    const Architecture& architecture = *architectures.at(bytes.u8("CPU") % architectures.size());
    DwarfExpression expression(bytes.u8("length"));
    for (DwarfOperation& operation : expression) {
        const auto signedByte = [&] { return std::uint64_t(std::int64_t{bytes.read<std::int8_t>("operand")}); };
        operation = {bytes.u8("opcode"), signedByte(), signedByte(), std::uint64_t(&operation - expression.data())};
        operation.first = std::rotl(operation.first, bytes.u8("shift"));
        operation.second = std::rotl(operation.second, bytes.u8("shift"));
    }
    const auto anyRegister = [&] { return std::uint8_t(bytes.u8("register") % (architecture.programCounter + 1)); };
    const auto anyRule = [&] {
        return ValueRule{ValueRule::Kind(bytes.u8("kind") % 5), anyRegister(), anyRegister(),
                         bytes.read<std::int8_t>("offset"), &expression};
    };
    const FrameRule rule{anyRule(),
                         anyRule(),
                         {{anyRegister(), bytes.read<std::int8_t>("offset")}},
                         {anyRule()},
                         bytes.u8("signal") == 1};

    const std::vector<std::uint64_t> registers(64, 0x7000);
    const UnwindState thread(architecture, UINT64_MAX, ByteReader(std::as_bytes(std::span(registers))), bytes.rest());
    evaluate(expression, thread, 0x7008);
    StackWalker walker(thread);
    for (int depth = 0;
         depth < 64 && walker.step(depth % 2 == 0 ? rule : architecture.atFunctionEntry) == WalkResult::InCaller;)
        ++depth;
}

void readStat(std::string_view input) {
    const std::vector<Counts> runs = readCounts(QString::fromUtf8(input));
    for (const Counts& counts : runs) {
        figuresOf(counts);
        topDownOf(counts);
    }
    countsAsJson(runs, &runs.front());
}

void readEventSyntax(std::string_view input) {
    const std::vector<EventSpec> specs = parseEventSpecs(QString::fromUtf8(input));
    formatEventSpecs(specs);
    for (const EventSpec& spec : specs)
        spec.plainName();
}

}  // namespace

std::span<const FuzzTarget> fuzzTargets() {
    static constexpr std::array targets{
        FuzzTarget{"perf-data", accepts<openAndUse>, seeds::perfData},
        FuzzTarget{"heap", accepts<openAndUse>, seeds::heap},
        FuzzTarget{"simpleperf", accepts<openAndUse>, seeds::simpleperf},
        FuzzTarget{"runs", accepts<openAndUse>, seeds::runs},
        FuzzTarget{"jitdump", accepts<readJitDump>, seeds::jitDump},
        FuzzTarget{"hotspot-dump", accepts<readHotSpotDump>, seeds::hotSpotDump},
        FuzzTarget{"perf-map", accepts<readPerfMap>, seeds::perfMap},
        FuzzTarget{"line-table", accepts<readLineTable>, seeds::lineTable},
        FuzzTarget{"dwp", accepts<readPackageIndex>, seeds::packageIndex},
        FuzzTarget{"go-table", accepts<readGoTable>, seeds::goTable},
        FuzzTarget{"unwinding", accepts<walkStack>, seeds::unwinding},
        FuzzTarget{"script", accepts<openAndUse>, seeds::script},
        FuzzTarget{"folded", accepts<openAndUse>, seeds::folded},
        FuzzTarget{"py-spy", accepts<openAndUse>, seeds::pySpy},
        FuzzTarget{"pprof", accepts<openAndUse>, seeds::pprof},
        FuzzTarget{"speedscope", accepts<openAndUse>, seeds::speedscope},
        FuzzTarget{"cpuprofile", accepts<openAndUse>, seeds::cpuProfile},
        FuzzTarget{"firefox", accepts<openAndUse>, seeds::firefox},
        FuzzTarget{"samply-symbols", accepts<openBesideSamplyProfile>, seeds::samplySymbols},
        FuzzTarget{"goroutines", accepts<openAndUse>, seeds::goroutines},
        FuzzTarget{"heaptrack", accepts<openAndUse>, seeds::heaptrack},
        FuzzTarget{"stat", accepts<readStat>, seeds::stat},
        FuzzTarget{"event-syntax", accepts<readEventSyntax>, seeds::eventSyntax},
        FuzzTarget{"ember", accepts<openEmberContent>, seeds::emberContent}};
    return targets;
}

}  // namespace ember
