#include "app/cli/command.h"
#include "app/cli/option_values.h"
#include "app/cli/recording_options.h"
#include "app/cli/warnings.h"
#include "core/formats/folded_writer.h"
#include "core/formats/output_file.h"
#include "core/formats/svg_writer.h"

namespace ember {
namespace {

enum class Format : std::uint8_t { Folded, Svg };

class ExportCommand : public Command {
public:
    Syntax syntax() override {
        Syntax syntax{.examples = {"export -o flame.svg", "export app.data --format folded --weight samples -o -"}};
        syntax.options = {
            {"--format", "folded|svg", Tr::tr("What to write (default: told by the extension of the output)"),
             takeChoice<Format>(m_format, {{"folded", Format::Folded}, {"svg", Format::Svg}})},
            {"-o,--output", "FILE", Tr::tr("Where to write (default: -, which is standard output)"),
             takeText(m_output)},
            {"--weight", "period|samples", Tr::tr("What a sample adds: its weight (default), or 1"),
             takeChoice<Measure>(m_measure, {{"period", Measure::Period}, {"samples", Measure::Samples}})}};
        m_input.declareInput(syntax);
        m_input.declareFilter(syntax);
        return syntax;
    }

    void run() override {
        const Format format = m_format ? *m_format : formatByExtension();
        refuseToOverwrite(m_input.path(), m_output);
        if (format == Format::Svg)  // its colours tell own code from inlined library code
            m_input.needSourceFiles();
        const Recording& recording = m_input.open();
        const Filter filter = m_input.filterFor(recording);
        OutputFile output(m_output);  // only now, so that bad input leaves an older file alone
        const std::size_t rows = format == Format::Folded ? writeFolded(recording, filter, m_measure, output)
                                                          : writeSvg(recording, filter, m_measure, title(), output);
        printWarnings(recording, filter, rows == 0);
    }

private:
    Format formatByExtension() const {
        if (m_output.extension() == ".svg")
            return Format::Svg;
        if (m_output.extension() == ".folded")
            return Format::Folded;
        throw UsageError(Tr::tr("Say what to write: “--format folded” or “--format svg”."));
    }

    QString title() const {
        const Path name = m_input.path().filename();
        return name == "-" || name.empty() ? Tr::tr("Flame graph") : Tr::tr("Flame graph of %1").arg(toQString(name));
    }

    RecordingOptions m_input;
    std::optional<Format> m_format;
    Path m_output = "-";
    Measure m_measure = Measure::Period;
};

}  // namespace

std::unique_ptr<Command> makeExportCommand() {
    return std::make_unique<ExportCommand>();
}

}  // namespace ember
