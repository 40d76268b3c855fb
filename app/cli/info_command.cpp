#include "app/cli/command.h"
#include "app/cli/recording_options.h"
#include "app/cli/table_format.h"
#include "app/cli/terminal.h"
#include "app/cli/warnings.h"
#include "core/formats/csv_writer.h"
#include "core/formats/json_writer.h"
#include "core/present/health_report.h"
#include "core/present/overview.h"

namespace ember {
namespace {

std::string toJson(const Recording& recording, const Health& health) {
    JsonWriter json;
    for (const Fact& fact : factsOf(recording))
        json.add(fact.key, fact.value);
    return json.add("events", eventData(recording)).add("warnings", problemData(recording, health)).text();
}

QString toText(const Recording& recording) {
    TextColumn labels;
    TextColumn texts;
    for (const Fact& fact : factsOf(recording)) {
        if (!fact.text.isEmpty()) {
            labels.cells.append(fact.label);
            texts.cells.append(fact.text);
        }
    }
    return layOutColumns({labels, texts}) + '\n' + layOutColumns(eventColumns(recording));
}

class InfoCommand : public Command {
public:
    Syntax syntax() override {
        Syntax syntax{.options = {tableFormatOption(m_format)}, .examples = {"info", "info app.data --format json"}};
        m_input.declareInput(syntax);
        return syntax;
    }

    void run() override {
        const Recording& recording = m_input.open();
        const Filter filter = m_input.filterFor(recording);
        if (m_format == TableFormat::Json) {
            printResult(toJson(recording, assessHealth(recording, filter.event)));
            return;
        }
        printResult(m_format == TableFormat::Csv ? toCsv(eventData(recording)) : toText(recording).toStdString());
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
