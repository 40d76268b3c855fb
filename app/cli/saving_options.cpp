#include "app/cli/saving_options.h"

#include "app/cli/option_values.h"
#include "app/cli/terminal.h"
#include "core/formats/output_file.h"

namespace ember {

std::vector<Option> savingOptions(CodeToKeep& code) {
    const auto addMapping = [&code](const std::string& word) {
        try {
            code.sources.mappings.push_back(SourceMapping::parse(word));
        } catch (const Error& error) {
            throw UsageError(describe(error));
        }
    };
    return {{"--with-code", "",
             Tr::tr("Put the source lines and instructions of sampled functions into an .ember file"),
             setTo(code.extent, CodeToKeep::Extent::All)},
            {"--with-my-code", "", Tr::tr("The same, but not those of libraries and the kernel"),
             setTo(code.extent, CodeToKeep::Extent::Own)},
            {"--source-map", "FROM=TO", Tr::tr("Sources compiled below FROM now lie below TO; may be repeated"),
             addMapping}};
}

void saveEmber(const Recording& recording, const SaveOptions& options, const Path& path) {
    Progress progress;
    const ProgressLine line(progress);
    writeAtomically(path, encodeEmber(recording, options, progress));
}

}  // namespace ember
