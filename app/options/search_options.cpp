#include "app/options/search_options.h"

#include "app/options/option_values.h"

namespace ember {
namespace {

// A mistyped path would otherwise just find nothing.
Path existingPath(const std::string& word) {
    if (std::error_code ignored; !std::filesystem::exists(word, ignored))
        throw UsageError(Tr::tr("There is no file or folder %1.").arg(toQString(word)));
    return word;
}

}  // namespace

std::vector<Option> symbolOptions(SymbolSearch& search) {
    return {{"--sysroot,--symfs", "DIR", Tr::tr("A copy of the recording machine’s root folder"),
             [&search](const std::string& word) { search.sysroot = existingPath(word); }},
            {"--symbol-path", "DIR", Tr::tr("Look here for programs, libraries and debug files; may be repeated"),
             [&search](const std::string& word) { search.folders.push_back(existingPath(word)); }},
            {"--kallsyms", "FILE", Tr::tr("A copy of the recording machine’s /proc/kallsyms"),
             [&search](const std::string& word) { search.kallsyms = existingPath(word); }},
            {"--debuginfod", "", Tr::tr("Download what is missing from the servers in DEBUGINFOD_URLS"),
             setTo(search.usesDebuginfod, true)}};
}

Option sourceMapOption(std::vector<SourceMapping>& mappings) {
    return {"--source-map", "FROM=TO", Tr::tr("Sources compiled below FROM now lie below TO; may be repeated"),
            [&mappings](const std::string& word) {
                mappings.push_back(blamingUsage([&] { return SourceMapping::parse(word); }));
            }};
}

}  // namespace ember
