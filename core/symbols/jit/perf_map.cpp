#include "core/symbols/jit/perf_map.h"

#include "core/runtimes/jit_names.h"
#include "core/symbols/jit/jit_functions.h"
#include "core/symbols/live_process.h"
#include "core/symbols/text_fields.h"

#include <map>
#include <ranges>
#include <set>

namespace ember {
namespace {

constexpr std::size_t maxFileSize = 1 << 30;
constexpr std::string_view timeMark = "# written after ";

struct MapEntry {
    std::uint64_t start;
    std::uint64_t size;
    std::string_view name;
};

std::vector<MapEntry> parse(std::string_view text) {
    std::vector<MapEntry> entries;
    while (!text.empty()) {
        std::string_view line = takeLine(text);
        const std::optional<std::uint64_t> start = takeHexField(line);
        const std::optional<std::uint64_t> size = takeHexField(line);
        if (start && size && !line.empty())
            entries.push_back({*start, *size, line});
    }
    return entries;
}

bool isOneFunction(std::string_view name, std::string_view other) {
    return std::ranges::equal(functionsOfJitName(name), functionsOfJitName(other), {}, jitIdentityOf, jitIdentityOf);
}

// The file has no times, so where an address was reused the later line wins.
void symbolizeFromEntries(const std::vector<MapEntry>& entries, ModuleNames& names) {
    struct Hit {
        std::size_t index = 0;
        std::string_view name;
    };
    std::map<std::uint64_t, Hit> open;  // those that no second name has overlapped yet
    for (std::size_t index = 0; index < names.offsets.size(); ++index)
        open.emplace_hint(open.end(), raw(names.offsets[index]), Hit{index});
    JitFunctions functions(names);
    std::set<std::tuple<std::uint64_t, std::uint64_t, std::string_view>> seen;
    for (const MapEntry& entry : std::views::reverse(entries)) {
        auto next = open.lower_bound(entry.start);
        const auto isInside = [&] { return next != open.end() && next->first - entry.start < entry.size; };
        if (!isInside() || !seen.emplace(entry.start, entry.size, entry.name).second)
            continue;
        while (isInside()) {
            Hit& hit = next->second;
            if (hit.name.empty()) {
                hit.name = entry.name;
                names.chains[hit.index] = functions.chainOf(entry.name);
            }
            if (hit.name == entry.name || isOneFunction(hit.name, entry.name)) {
                ++next;
            } else {
                names.reusedOffsets.push_back(ModuleOffset{next->first});
                next = open.erase(next);
            }
        }
    }
}

// The process that has the pid now is either the recorded process or a successor.
Lifetime withLiveProcess(Lifetime process, Pid pid) {
    using namespace std::chrono_literals;
    if (const std::optional<WallTime> start = startTimeOf(pid); start && *start > process.recordedBy) {
        process.pidReusedAfter = std::min(process.pidReusedAfter, *start);
    } else if (start) {
        process.startedAfter = std::max(process.startedAfter, *start - 1s);
        process.hasEnded = false;
    }
    return process;
}

// For a map at the path where the runtime wrote it. One that changed soon after the process ended may still be
// right, since a script can have copied or edited it.
SymbolStatus checkOriginalMap(const FileStamp& map, const Lifetime& process) {
    using namespace std::chrono_literals;
    if (map.modifiedAtLatest() < process.startedAfter || map.modified > process.pidReusedAfter)
        return SymbolStatus::Mismatched;
    if (!process.hasEnded || map.modified <= process.recordedBy)
        return SymbolStatus::Found;
    return map.modified - process.recordedBy < 1min ? SymbolStatus::Changed : SymbolStatus::Mismatched;
}

SymbolStatus checkMap(const JitFile& candidate, const FileStamp& map, Pid pid, const RecordingSite& site,
                      const Lifetime& process) {
    if (candidate.foundIn == JitFile::FoundIn::Original)
        return checkOriginalMap(map, withLiveProcess(process, pid));
    // A copy is never older than its original. Another machine's clock cannot be compared.
    const bool isTooOld = candidate.foundIn == JitFile::FoundIn::BesideRecording && site.isThisHost() &&
                          process.isStartCertain && map.modifiedAtLatest() < process.startedAfter;
    return isTooOld ? SymbolStatus::Mismatched : SymbolStatus::Found;
}

}  // namespace

SourceLanguage PerfMap::languageOf(const File& file) {
    std::string start(1 << 20, '\0');
    start.resize(file.readAt(0, std::as_writable_bytes(std::span(start))));
    return languageOfJitCode(parse(start));
}

PerfMap PerfMap::find(const Path& recorded, Pid pid, const SearchPaths& paths, const Lifetime& process) {
    PerfMap best;
    for (const JitFile& candidate : paths.ofJitFile(recorded, pid)) {
        std::optional<File> file = File::openIfRegular(candidate.path);
        const std::optional<FileStamp> stamp = file ? FileStamp::of(*file) : std::nullopt;
        if (!stamp)
            continue;
        const SymbolStatus status = checkMap(candidate, *stamp, pid, paths.site(), process);
        if (status == SymbolStatus::Found)
            return {std::move(file), status};
        if (!best.file)
            best = {status == SymbolStatus::Changed ? std::move(file) : std::nullopt, status};
    }
    return best;
}

std::string PerfMap::withTimes(std::string_view text, const MapGrowth& growth) {
    std::string timed;
    auto next = growth.begin();
    for (std::string_view rest = text; !rest.empty();) {
        for (; next != growth.end() && next->first <= text.size() - rest.size(); ++next)
            timed += std::string(timeMark) + std::to_string(next->second) + '\n';
        (timed += takeLine(rest)) += '\n';
    }
    return timed;
}

std::vector<TimedMapEntry> PerfMap::timedEntriesOf(const File& file) {
    const std::string text = file.readAll(maxFileSize);
    std::vector<TimedMapEntry> entries;
    if (!text.starts_with(timeMark))
        return entries;
    Nanoseconds time = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = takeLine(rest);
        if (line.starts_with(timeMark))
            time = QByteArray::fromStdString(std::string(line.substr(timeMark.size()))).toULongLong();
        for (const MapEntry& entry : parse(line))
            entries.push_back({time, ProcessAddress{entry.start}, entry.size, std::string(entry.name)});
    }
    return entries;
}

void PerfMap::name(ModuleNames& names) const {
    names.status = status;
    if (file)
        symbolizeFromEntries(parse(file->readAll(maxFileSize)), names);
    // Addresses of generated code mean nothing to a reader, so one frame stands for all that have no name.
    names.symbolizeEach([&](ModuleOffset) { return names.fromText("[generated code]"); });
}

}  // namespace ember
