#include "app/cli/command.h"
#include "app/cli/recording_options.h"
#include "app/cli/table_format.h"
#include "app/cli/terminal.h"
#include "core/features/health/health_report.h"
#include "core/features/overview/finding_text.h"
#include "core/features/overview/overview.h"

namespace ember {
namespace {

void addFacts(TableOutput& output, const Recording& recording) {
    TextColumn labels;
    TextColumn texts;
    for (const Fact& fact : factsOf(recording)) {
        output.member(fact.key, fact.value);
        if (!fact.text.isEmpty()) {
            labels.cells.append(fact.label);
            texts.cells.append(fact.text);
        }
    }
    output.paragraph(layOutColumns({labels, texts}));
}

class InfoCommand : public Command {
public:
    Syntax syntax() override {
        Syntax syntax{.options = {tableFormatOption(m_format)}, .examples = {"info", "info app.data --format json"}};
        m_input.declareInput(syntax);
        m_input.declareFilter(syntax);
        return syntax;
    }

    void run() override {
        m_input.needSourceFiles();  // the findings tell the user's code by them
        const Profile& profile = m_input.open();
        const Recording& recording = profile.recording();
        TableOutput output(m_format);
        addFacts(output, recording);
        printResult(output.table("events", recordedEventTable(recording))
                        .paragraph([&] { return findingText(profile, findingsOf(profile)); })
                        .member("findings",
                                [&] {
                                    return findingData(recording, profile.filter().event, findingsOf(profile),
                                                       profile.costs().all());
                                })
                        .member("warnings", [&] { return problemData(recording, healthOf(profile)); }));
        if (m_format != TableFormat::Json)
            printWarnings(profile, false);
    }

private:
    RecordingOptions m_input;
    TableFormat m_format = TableFormat::Text;
};

}  // namespace

const CommandEntry infoEntry{"info",
                             QT_TRANSLATE_NOOP("ember::Tr", "Show a summary of a recording and any problems with it"),
                             makeCommand<InfoCommand>};

}  // namespace ember
