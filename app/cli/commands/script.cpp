#include "app/cli/command.h"
#include "app/cli/recording_options.h"
#include "app/cli/table_format.h"
#include "core/base/output_file.h"
#include "core/features/samples/sample_text.h"
#include "core/formats/perf_script/script_writer.h"

namespace ember {
namespace {

class ScriptCommand : public Command {
public:
    Syntax syntax() override {
        Syntax syntax{.examples = {"script", "script -i app.data -F +pid > app.txt",
                                   "script --event sched:sched_switch -G", "script --tid 4021 --format json"}};
        syntax.options = {
            tableFormatOption(m_format),
            {"-G,--hide-call-graph", "", Tr::tr("Hide call stacks"), setTo(m_style.showsStacks, false)},
            {"--search", "WORDS", Tr::tr("Show only samples whose thread, event, fields or stack contain all WORDS"),
             takeText(m_search)},
            {"--ns", "", Tr::tr("Show timestamps with nanosecond precision"), setTo(m_style.showsNanoseconds, true)},
            {"-F,--fields", "+pid,+addr", Tr::tr("Show the PID next to the TID, or data addresses above call stacks"),
             [this](const std::string& list) { takeFields(list); }}};
        syntax.unsupportedOptions = {{"--header,--header-only,-I,--show-info", "info"},
                                     {"--comms", "--comm"},
                                     {"--dsos", "--module"},
                                     {"-S,--symbols", "--focus"},
                                     {"-s,--script,-g,--gen-script", "--format json"},
                                     {"-l,--list,-k,--vmlinux,-f,--force,-D,--dump-raw-trace,--max-stack,--reltime,"
                                      "--deltatime,--itrace,--show-task-events,--show-mmap-events,--show-switch-events,"
                                      "--show-lost-events,-v",
                                      ""}};
        m_input.declareInput(syntax);
        m_input.declareFilter(syntax);
        std::ranges::find(syntax.options, "--event", &Option::names)->help =
            Tr::tr("Event to show (default: all recorded events)");
        return syntax;
    }

    void run() override {
        OutputFile output("-", {.sources = {m_input.path()}});
        OpenedRecording opened = m_input.load({m_input.path()});
        const std::vector<EventId> events = m_input.eventsOrAll(opened.recording);
        const Profile& profile = m_input.profileOf(std::move(opened), events);
        SampleList list(profile, events, Progress());
        if (!m_search.empty())
            list.keepOnly(searchSamples(list, QString::fromStdString(m_search), Progress()));
        if (m_format == TableFormat::Text)
            writeScript(list, m_style, output);
        else if (m_format == TableFormat::Json)
            writeSamplesAsJson(list, m_style, output);
        else
            writeSamplesAsCsv(list, m_style, output);
        printWarnings(profile, list.rows().empty());
    }

private:
    void takeFields(const std::string& list) {
        for (const QString& field : QString::fromStdString(list).split(',')) {
            if (field != "+pid" && field != "+addr")
                throw UsageError(Tr::tr("Only “+pid” and “+addr” are supported. To pick columns, use “--format csv”."));
            (field == "+pid" ? m_style.showsPid : m_style.showsAddresses) = true;
        }
    }

    RecordingOptions m_input;
    TableFormat m_format = TableFormat::Text;
    ScriptStyle m_style;
    std::string m_search;
};

}  // namespace

const CommandEntry scriptEntry{
    "script", QT_TRANSLATE_NOOP("ember::Tr", "Print each sample with its fields and call stack, like perf script"),
    makeCommand<ScriptCommand>};

}  // namespace ember
