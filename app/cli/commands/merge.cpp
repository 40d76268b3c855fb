#include "app/cli/command.h"
#include "app/cli/recording_options.h"
#include "app/cli/saving_options.h"
#include "app/cli/terminal.h"
#include "app/options/option_values.h"
#include "core/base/output_file.h"
#include "core/formats/recording_files.h"
#include "core/history/run_history.h"

namespace ember {
namespace {

class MergeCommand : public Command {
public:
    Syntax syntax() override {
        Syntax syntax{
            .operands = "FILE…",
            .options = savingOptions(m_options.code),
            .takeOperand = [this](const std::string& word) { m_paths.push_back(resolveRunName(word)); },
            .examples = {"merge web-1.data web-2.ember web-3.pb.gz -o fleet.ember", "report fleet.ember --by source"}};
        syntax.options.insert(
            syntax.options.begin(),
            {"-o,--output", "FILE", Tr::tr("Output .ember file, or - for standard output"), takeText(m_output)});
        m_input.declareLoading(syntax);
        return syntax;
    }

    void run() override {
        if (m_paths.empty() || m_output.empty())
            throw UsageError(Tr::tr("Specify the recordings to merge, and the output file with “-o”."));
        if (QStringList{".folded", ".svg", ".png", ".gz", ".pprof", ".json"}.contains(toQString(m_output.extension())))
            throw UsageError(
                Tr::tr("“merge” writes only .ember files. Use “export” to convert the result to other formats."));
        refuseTerminal(m_output);
        OutputFile output(m_output,
                          {.sources = m_paths, .protectedFiles = {m_input.symbols().kallsyms}, .isDurable = true});
        m_input.needSourceFiles();
        m_options.code.sources.sysroot = m_input.symbols().sysroot;
        const Profile& merged = m_input.profileOf(m_input.load(m_paths));
        protectFilesOf(merged.recording(), output);
        m_options.view = SavedView{{merged.filter()}};
        output.append(emberOf(merged.recording(), m_options));
        output.commit();
        printWarnings(merged, false);
    }

private:
    RecordingOptions m_input;
    std::vector<Path> m_paths;
    Path m_output;
    SaveOptions m_options;
};

}  // namespace

const CommandEntry mergeEntry{"merge", QT_TRANSLATE_NOOP("ember::Tr", "Merge several recordings into one"),
                              makeCommand<MergeCommand>};

}  // namespace ember
