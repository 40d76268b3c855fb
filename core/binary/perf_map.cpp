#include "core/binary/perf_map.h"

#include "core/binary/text_fields.h"

#include <map>
#include <ranges>

namespace ember {
namespace {

constexpr std::size_t maxFileSize = 1 << 30;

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

// The file has no times, so where an address was used again the later line wins.
void nameFromEntries(const std::vector<MapEntry>& entries, ModuleNames& names) {
    std::map<std::uint64_t, std::size_t> unnamed;
    for (std::size_t index = 0; index < names.offsets.size(); ++index)
        unnamed.emplace_hint(unnamed.end(), raw(names.offsets[index]), index);
    for (const MapEntry& entry : std::views::reverse(entries)) {
        auto place = unnamed.lower_bound(entry.start);
        for (; place != unnamed.end() && place->first - entry.start < entry.size; place = unnamed.erase(place))
            names.chains[place->second].push_back(names.fromText(entry.name));
    }
}

}  // namespace

void nameFromPerfMap(const Path& recorded, Pid pid, const SearchPaths& paths, ModuleNames& names) {
    names.status = SymbolStatus::Missing;
    for (const Path& path : paths.ofJitFile(recorded, pid)) {
        if (const std::optional<File> file = File::openIfRegular(path)) {
            nameFromEntries(parse(file->readAll(maxFileSize)), names);
            names.status = SymbolStatus::Found;
            break;
        }
    }
    // Addresses of generated code mean nothing to a reader, so one frame stands for all that have no name.
    for (std::vector<FunctionId>& chain : names.chains) {
        if (chain.empty())
            chain.push_back(names.fromText("[generated code]"));
    }
}

}  // namespace ember
