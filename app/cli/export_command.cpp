#include "app/cli/command.h"
#include "app/cli/option_values.h"
#include "app/cli/recording_options.h"
#include "app/cli/warnings.h"
#include "core/formats/folded_writer.h"
#include "core/formats/output_file.h"

namespace ember {
namespace {

class ExportCommand : public Command {
public:
    Syntax syntax() override {
        Syntax syntax{
            .options = {{"--format", "folded", Tr::tr("Folded stacks"),
                         takeChoice<bool>(m_hasFormat, {{"folded", true}})},
                        {"-o,--output", "FILE", Tr::tr("Where to write (default: -, which is standard output)"),
                         takeText(m_output)},
                        {"--weight", "period|samples", Tr::tr("What a sample adds: its weight (default), or 1"),
                         takeChoice<Measure>(m_measure, {{"period", Measure::Period}, {"samples", Measure::Samples}})}},
            .examples = {"export app.data --format folded --weight samples -o app.folded"}};
        m_input.declareInput(syntax);
        m_input.declareFilter(syntax);
        return syntax;
    }

    void run() override {
        refuseToOverwrite(m_input.path(), m_output);
        const Recording& recording = m_input.open();
        const Filter filter = m_input.filterFor(recording);
        const Selection selection = selectSamples(recording, filter);
        OutputFile output(m_output);  // only now, so that bad input leaves an older file alone
        writeFolded(recording, selection, m_measure, output);
        printWarnings(recording, filter, selection.rows.empty());
    }

private:
    RecordingOptions m_input;
    bool m_hasFormat = false;
    Path m_output = "-";
    Measure m_measure = Measure::Period;
};

}  // namespace

std::unique_ptr<Command> makeExportCommand() {
    return std::make_unique<ExportCommand>();
}

}  // namespace ember
