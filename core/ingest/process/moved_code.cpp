#include "core/ingest/process/moved_code.h"

namespace ember {
namespace {

constexpr std::uint64_t hugePageSize = 2 << 20;

// Whether the copy lines up with the library's code too well to be chance.
bool fitsOver(const Mapping& copy, const Mapping& code) {
    constexpr std::uint64_t minTellingSize = 64 << 10;
    if (copy.start == code.start && copy.end == code.end)
        return raw(copy.end) - raw(copy.start) >= minTellingSize;
    const auto isNear = [](ProcessAddress a, ProcessAddress b) {
        return raw(a) % hugePageSize == 0 && raw(std::max(a, b)) - raw(std::min(a, b)) < hugePageSize;
    };
    return isNear(copy.start, code.start) && isNear(copy.end, code.end);
}

}  // namespace

std::vector<Mapping> MovedCode::beneath(const Mapping& copy, const MappedFiles& files, const SearchPaths& paths) {
    std::vector<Mapping> moved;
    for (ProcessAddress end = copy.end; end > copy.start;) {
        const std::optional<Mapping> code = files.code.findAtOrBelow(ProcessAddress{raw(end) - 1});
        if (!code || code->end <= copy.start)
            break;
        const ModuleId module = code->first.module;
        // Another file of the same size can be mapped exactly where an unloaded library was.
        const bool isAnonymous = m_modules[copy.first.module].module.isGenerated();
        const bool isHuge = (raw(copy.start) | raw(copy.end)) % hugePageSize == 0;
        if (module == files.program || ((isAnonymous || isHuge) && fitsOver(copy, *code)) ||
            (files.program && isNeededBy(*files.program, module, paths)))
            moved.push_back(code->clippedTo(copy.start, copy.end));
        end = code->start;
    }
    return moved;
}

std::optional<Mapping> MovedCode::beside(const Mapping& copy, const Mapping& piece, const SearchPaths& paths) {
    LoadingModule& entry = m_modules[piece.first.module];
    const std::scoped_lock lock(entry.mutex);
    const ElfFile* file = entry.source->files(paths).binary.get();
    const auto segment =
        file ? file->codeSegmentIn(piece.first.offset, raw(piece.end) - raw(piece.start)) : std::nullopt;
    if (!segment)
        return std::nullopt;
    const std::uint64_t bias = raw(piece.start) - raw(piece.first.offset);
    const Mapping whole{ProcessAddress{bias + raw(segment->first)},
                        ProcessAddress{bias + raw(segment->second)},
                        {piece.first.module, segment->first}};
    const Mapping moved = whole.clippedTo(copy.start, copy.end);
    return moved.start < moved.end ? std::optional(moved) : std::nullopt;
}

// A DT_NEEDED library is never unloaded. Its file may be `libfoo.so.1.2` where the program asks for `libfoo.so.1`.
bool MovedCode::isNeededBy(ModuleId program, ModuleId library, const SearchPaths& paths) {
    const auto [known, isNew] = m_needs.try_emplace({program, library}, false);
    const std::string_view name = m_modules[library].module.name();
    if (const std::size_t suffix = name.find(".so"); isNew && suffix != std::string_view::npos) {
        LoadingModule& entry = m_modules[program];
        const std::scoped_lock lock(entry.mutex);
        const ElfFile* file = entry.source->files(paths).binary.get();
        const auto isIt = [&](std::string_view needed) { return needed.starts_with(name.substr(0, suffix + 3)); };
        known->second = file && std::ranges::any_of(neededLibrariesOf(*file), isIt);
    }
    return known->second;
}

}  // namespace ember
