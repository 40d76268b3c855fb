#include "app/cli/command.h"
#include "app/cli/recording_options.h"
#include "app/cli/table_format.h"
#include "app/cli/terminal.h"
#include "app/cli/warnings.h"
#include "core/features/health/health_report.h"
#include "core/features/overview/finding_text.h"
#include "core/features/overview/overview.h"
#include "core/query/filter/transform.h"
#include "core/table/csv_writer.h"
#include "core/table/json_writer.h"

namespace ember {
namespace {

struct Findings {
    std::vector<Finding> list;
    Weight all = 0;
};

Findings examine(const Recording& recording, const Filter& filter, const Ownership& ownership) {
    const CallTree tree = treeFor(recording, filter);
    const Selection selection = selectSamples(recording, filter, tree);
    const Costs costs(tree, selection);
    return {findingsOf(recording, filter.event,
                       {costs, costByFunction(recording, costs), costByThread(recording, selection)}, ownership),
            costs.all()};
}

std::string toJson(const Recording& recording, const Health& health, const Findings& findings) {
    JsonWriter json;
    for (const Fact& fact : factsOf(recording))
        json.add(fact.key, fact.value);
    return json.add("events", eventData(recording))
        .add("findings", findingData(recording, health.event, findings.list, findings.all))
        .add("warnings", problemData(recording, health))
        .text();
}

QString toText(const Recording& recording, const Findings& findings) {
    TextColumn labels;
    TextColumn texts;
    for (const Fact& fact : factsOf(recording)) {
        if (!fact.text.isEmpty()) {
            labels.cells.append(fact.label);
            texts.cells.append(fact.text);
        }
    }
    QString text = layOutColumns({labels, texts}) + '\n' + layOutColumns(eventColumns(recording));
    if (!findings.list.empty())
        text += '\n';
    for (const Finding& finding : findings.list)
        text += sentenceOf(recording, finding, findings.all) + '\n';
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
        const Recording& recording = m_input.open();
        const Filter filter = m_input.filterFor(recording);
        if (m_format == TableFormat::Json) {
            printResult(toJson(recording, assessHealth(recording, filter.event),
                               examine(recording, filter, m_input.ownership())));
            return;
        }
        printResult(m_format == TableFormat::Csv
                        ? toCsv(eventData(recording))
                        : toText(recording, examine(recording, filter, m_input.ownership())).toStdString());
        printWarnings(recording, filter, false);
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
