#include "app/cli/command.h"
#include "app/cli/recording_options.h"
#include "app/cli/table_format.h"
#include "app/cli/terminal.h"
#include "app/options/search_options.h"
#include "core/features/source/annotation_report.h"
#include "core/features/source/code_text.h"
#include "core/features/source/line_report.h"
#include "core/query/error_text.h"
#include "core/query/function_lookup.h"
#include "core/table/event_names.h"
#include "core/table/plain_text.h"
#include "core/table/short_names.h"
#include "core/table/units.h"

namespace ember {
namespace {

constexpr std::size_t usualContext = 4;
constexpr std::size_t maxCallersInText = 5;

std::vector<UnsupportedOption> optionsOfPerfAnnotate() {
    return {{"--tui,--gtk", "emberscope FILE"},
            {"-d,--dsos", "--function MODULE`NAME"},
            {"--prefix,--prefix-strip", "--source-map"},
            {"-k,--vmlinux", "--symbol-path"},
            {"--objdump,--asm-raw,--percent-type,--percent-limit,--skip-missing,--group,-D,-f,-v,-q,-m", ""}};
}

class AnnotateCommand : public Command {
public:
    Syntax syntax() override {
        Syntax syntax{.options = ownOptions(),
                      .unsupportedOptions = optionsOfPerfAnnotate(),
                      .examples = {"annotate", "annotate app.data --function parse --no-assembly",
                                   "annotate --source-map /build/app=. -M intel",
                                   "annotate -i app.data --stdio -l parse"}};
        m_input.declareInput(syntax);
        m_input.declareFilter(syntax);
        syntax.operands = "[FILE] [FUNCTION]";
        syntax.takeOperand = [this](const std::string& word) { m_operands.push_back(word); };
        return syntax;
    }

    void run() override {
        sortOperands();
        if (!m_showsSource && !m_showsAssembly)
            throw UsageError(
                Tr::tr("--no-source and --no-assembly cannot be combined: there would be nothing to show."));
        m_input.needSourceFiles();
        OpenedRecording opened = m_input.load({m_input.path()});
        if (!opened.recording.code())
            throw noCodeError();
        const Profile& profile = m_input.profileOf(std::move(opened));
        const Recording& recording = profile.recording();
        printWarnings(profile, profile.selection().rows.empty());  // first, since they may explain a missing symbol
        const FunctionId function = pickFunction(profile);

        m_options.sources.sysroot = m_input.symbols().sysroot;
        Progress progress;
        const Annotation annotation = annotate(profile, function, m_options, progress);
        const AnnotationReport report{recording, annotation};
        TableOutput output(m_format);
        if (output.isText())
            addText(output, profile, report);
        else
            addData(output, profile, report);
        printResult(output);
        printNotes(report);
    }

private:
    std::vector<Option> ownOptions() {
        const auto takeContext = [this](const std::string& word) {
            m_context = word == "all" ? std::nullopt : std::optional<std::size_t>(parseInteger(word, 0));
        };
        return {{"-s,--function,--symbol", "NAME",
                 Tr::tr("Function to annotate, as NAME or MODULE`NAME (default: the hottest)"), takeText(m_function)},
                sourceMapOption(m_options.sources.mappings),
                {"-M,--disassembler-style", "att|intel", Tr::tr("x86 assembly syntax (default: att)"),
                 takeChoice<AssemblySyntax>(m_options.syntax,
                                            {{"att", AssemblySyntax::Att}, {"intel", AssemblySyntax::Intel}})},
                {"--no-source", "", Tr::tr("Show only the assembly"), setTo(m_showsSource, false)},
                {"--no-assembly", "", Tr::tr("Show only the source"), setTo(m_showsAssembly, false)},
                {"--context", "N|all",
                 Tr::tr("In text output, rows of context around each row with a cost (default: %1)").arg(usualContext),
                 takeContext},
                tableFormatOption(m_format),
                {"-l,--print-line,--stdio,--stdio2,--source", "",
                 Tr::tr("Accepted for perf compatibility; already the default"), [](const std::string&) {}}};
    }

    // A lone word is the file if there is such a file, and else the function.
    void sortOperands() {
        for (const std::string& word : m_operands) {
            std::error_code ignored;
            const bool mustBeFile =
                m_function || m_operands.size() > 1 || !std::filesystem::exists(m_input.path(), ignored);
            if (!m_input.hasPath() && (mustBeFile || word == "-" || std::filesystem::exists(word, ignored)))
                m_input.takePath(word);
            else if (!m_function)
                m_function = word;
            else
                throw UsageError(Tr::tr("Specify only one function, not both %1 and %2.")
                                     .arg(printable(*m_function), printable(word)));
        }
    }

    FunctionId pickFunction(const Profile& profile) const {
        const Recording& recording = profile.recording();
        if (m_function)
            return blamingUsage([&] { return lookUpFunction(recording, *m_function); });
        for (const CostRow<FunctionId>& row : profile.functions()) {
            if (!recording.moduleOf(row.id).isUnknown())
                return row.id;
        }
        throw Error(Tr::tr("Nothing to annotate: none of the selected samples is in a known function."));
    }

    void addText(TableOutput& output, const Profile& profile, const AnnotationReport& report) const {
        const auto& [recording, annotation] = report;
        const Event& event = recording.events()[annotation.events.front()];
        const Cost whole = annotation.whole.in(0);
        const Cost variance = annotation.varianceOf(annotation.whole);
        const AnnotationReport::Style style{whole.total > 0 ? m_context : std::nullopt, nameLengthForOutput()};
        const QString module = moduleLabel(recording.moduleOf(annotation.function));
        const QString home = module.isEmpty() ? printable(recording.functions()[annotation.function].file) : module;
        output.paragraph(Tr::tr("%1 in %2\n%3: self %4, total %5 (%6). Percentages below are relative to this total.")
                             .arg(printable(recording.functions()[annotation.function].uniqueName()), home,
                                  eventTitle(event), formatEstimate(event, {whole.self, variance.self}),
                                  formatEstimate(event, {whole.total, variance.total}),
                                  formatPercent(whole.total, profile.costs().all())));
        if (!annotation.ownCallers.empty()) {
            ColumnTable callers =
                lineTable(profile, annotation.ownCallers, whole.total, {.nameLength = style.nameLength});
            callers.keepFirst(maxCallersInText);
            callers.find("self")->shownIf(false);  // a caller has no self cost
            output.paragraph(Tr::tr("Call sites in your code:") + '\n' + callers.text());
        }
        for (const AnnotatedFile& file : annotation.files) {
            if (const QString text = m_showsSource ? report.sourceText(file, style) : ""; !text.isEmpty())
                output.paragraph(printable(file.file.path) + '\n' + text);
        }
        if (m_showsAssembly && !annotation.assembly.rows.empty())
            output.paragraph(report.assemblyText(style)).paragraph(skidNote(event));
        output.paragraph(noteOnEstimates(recording, annotation));
    }

    void addData(TableOutput& output, const Profile& profile, const AnnotationReport& report) const {
        const Annotation& annotation = report.annotation;
        const Function& function = profile.recording().functions()[annotation.function];
        output.member("function", function.name)
            .member("signature", function.uniqueName())
            .member("module", std::string(profile.recording().moduleOf(annotation.function).name()))
            .member("event", profile.event().name)
            .member("skid", profile.event().hasSkid)
            .member("self", annotation.whole.in(0).self)
            .member("total", annotation.whole.in(0).total)
            .member("self_without_line", annotation.withoutLine.in(0).self)
            .member("called_from", [&] { return lineTable(profile, annotation.ownCallers, 0).data(); });
        if (const Event& event = profile.event(); isEstimated(event)) {
            const Cost variance = annotation.varianceOf(annotation.whole);
            output.member("self_error", errorOf(event, {annotation.whole.in(0).self, variance.self}))
                .member("total_error", errorOf(event, {annotation.whole.in(0).total, variance.total}));
        }
        if (m_showsSource) {
            output.member("files", [&] { return report.files(); })
                .data("lines", [&] { return report.lines(); })
                .member("calls", [&] { return report.calls(); });
        }
        if (m_showsAssembly)
            output.data("instructions", [&] { return report.instructions(); });
    }

    void printNotes(const AnnotationReport& report) const {
        const Annotation& annotation = report.annotation;
        QStringList notes{whyNoLines(report.recording, annotation), annotation.assembly.absence};
        for (const AnnotatedFile& file : annotation.files) {
            const bool isMissing = file.text.status == SourceText::Status::Missing;
            if (m_showsSource && (&file == annotation.files.data() || !file.cost.byEvent.empty()))
                notes << sourceWarning(file) +
                             (isMissing ? ' ' + Tr::tr("Specify its location with --source-map FROM=TO.") : "");
        }
        if (annotation.whole.in(0).total == 0)
            notes << Tr::tr("None of the selected samples contains this function.");
        notes.removeAll(QString());
        for (const QString& note : notes)
            printWarning(note);
    }

    RecordingOptions m_input;
    std::vector<std::string> m_operands;
    std::optional<std::string> m_function;
    AnnotateOptions m_options;
    std::optional<std::size_t> m_context = usualContext;
    bool m_showsSource = true;
    bool m_showsAssembly = true;
    TableFormat m_format = TableFormat::Text;
};

}  // namespace

const CommandEntry annotateEntry{
    "annotate", QT_TRANSLATE_NOOP("ember::Tr", "Show a function’s cost by source line and instruction"),
    makeCommand<AnnotateCommand>};

}  // namespace ember
