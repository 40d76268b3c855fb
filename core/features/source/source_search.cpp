#include "core/features/source/source_search.h"

#include "core/base/error.h"
#include "core/runtimes/jvm.h"

namespace ember {
namespace {

// Whole components must match: `/src` is not a prefix of `/src2/a.c`.
std::optional<Path> applied(const SourceMapping& mapping, const Path& recorded) {
    const Path from = mapping.from.lexically_normal();
    if (from.empty() || from == ".")
        return recorded.is_relative() ? std::optional(mapping.to / recorded) : std::nullopt;
    const auto [fromRest, rest] = std::ranges::mismatch(from, recorded);
    if (fromRest != from.end() && !fromRest->empty())  // a trailing slash is an empty component
        return std::nullopt;
    Path path = mapping.to;
    std::for_each(rest, recorded.end(), [&](const Path& name) { path /= name; });
    return path;
}

}  // namespace

SourceMapping SourceMapping::parse(std::string_view text) {
    const std::size_t mark = text.find('=');
    if (mark == std::string_view::npos || mark + 1 == text.size())
        throw Error(Tr::tr("Invalid mapping “%1”: expected FROM=TO, such as /build/app=/home/me/app.")
                        .arg(QString::fromUtf8(text)));
    return {text.substr(0, mark), text.substr(mark + 1)};
}

SourceMapping SourceMapping::between(const Path& recorded, const Path& found) {
    SourceMapping mapping{recorded, found};
    while (mapping.from.has_filename() && mapping.from.filename() == mapping.to.filename())
        mapping = {mapping.from.parent_path(), mapping.to.parent_path()};
    return mapping;
}

std::vector<Path> SourceSearch::candidatesFor(const Path& recorded, const Path& module) const {
    const std::array forms{recorded.native().starts_with("./") ? Path(recorded.native().substr(2)) : recorded,
                           recorded.lexically_normal()};
    std::vector<Path> paths;
    const auto add = [&](const std::optional<Path>& path) {
        if (path && std::ranges::find(paths, *path) == paths.end())
            paths.push_back(*path);
    };
    for (const SourceMapping& mapping : mappings) {
        for (const Path& form : forms)
            add(applied(mapping, form));
    }
    for (const Path& form : forms)
        add(sysroot.empty() ? std::nullopt : std::optional(sysroot / form.relative_path()));
    std::ranges::for_each(forms, add);
    std::ranges::for_each(jvmSourceCandidates(recorded), add);
    add(module.parent_path() / forms.front());
    return paths;
}

}  // namespace ember
