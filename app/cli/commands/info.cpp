#include "app/cli/command.h"
#include "app/cli/recording_options.h"
#include "app/cli/table_format.h"
#include "app/cli/terminal.h"
#include "core/features/health/health_report.h"
#include "core/features/overview/finding_text.h"
#include "core/features/overview/overview.h"
#include "core/table/csv_writer.h"
#include "core/table/json_writer.h"

namespace ember {
namespace {

std::string toJson(const Profile& profile) {
    const Recording& recording = profile.recording();
    JsonWriter json;
    for (const Fact& fact : factsOf(recording))
        json.add(fact.key, fact.value);
    return json.add("events", eventData(recording))
        .add("findings", findingData(recording, profile.filter().event, findingsOf(profile), profile.costs().all()))
        .add("warnings", problemData(recording, healthOf(profile)))
        .text();
}

QString toText(const Profile& profile) {
    const Recording& recording = profile.recording();
    TextColumn labels;
    TextColumn texts;
    for (const Fact& fact : factsOf(recording)) {
        if (!fact.text.isEmpty()) {
            labels.cells.append(fact.label);
            texts.cells.append(fact.text);
        }
    }
    QString text = layOutColumns({labels, texts}) + '\n' + layOutColumns(eventColumns(recording));
    const std::vector<Finding> findings = findingsOf(profile);
    if (!findings.empty())
        text += '\n';
    for (const Finding& finding : findings)
        text += sentenceOf(recording, finding, profile.costs().all()) + '\n';
    return text;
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
        if (m_input.namesEvent())  // a finding on waits names a function of the user's, which its file tells
            m_input.needSourceFiles();
        const Profile& profile = m_input.open();
        if (m_format == TableFormat::Json) {
            printResult(toJson(profile));
            return;
        }
        printResult(m_format == TableFormat::Csv ? toCsv(eventData(profile.recording()))
                                                 : toText(profile).toStdString());
        printWarnings(profile, false);
    }

private:
    RecordingOptions m_input;
    TableFormat m_format = TableFormat::Text;
};

}  // namespace

std::unique_ptr<Command> makeInfoCommand() {
    return std::make_unique<InfoCommand>();
}

}  // namespace ember
