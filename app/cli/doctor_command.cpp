#include "app/cli/command.h"
#include "app/cli/recording_options.h"
#include "app/cli/table_format.h"
#include "app/cli/terminal.h"
#include "core/formats/csv_writer.h"
#include "core/formats/json_writer.h"
#include "core/present/health_report.h"

namespace ember {
namespace {

Value valueOf(std::optional<Weight> weight) {
    return weight ? Value(*weight) : Value();
}

std::string toJson(const Recording& recording, const Health& health) {
    return JsonWriter()
        .add("event", recording.events()[health.event].name)
        .add("total", health.total)
        .add("complete", valueOf(health.complete))
        .add("named", valueOf(health.named))
        .add("problems", problemData(recording, health))
        .add("modules", problemModuleData(recording, health))
        .text();
}

class DoctorCommand : public Command {
public:
    Syntax syntax() override {
        Syntax syntax{.options = {tableFormatOption(m_format)},
                      .examples = {"doctor perf.data", "doctor board.data --sysroot ~/board --format json"}};
        m_input.declareInput(syntax);
        syntax.operands = "FILE";
        return syntax;
    }

    void run() override {
        if (!m_input.hasPath())
            throw UsageError(Tr::tr("Name the recording to examine."));
        const Recording& recording = m_input.open();
        const Health health = assessHealth(recording, m_input.filterFor(recording).event);
        if (m_format == TableFormat::Text)
            printResult(healthText(recording, health));
        else
            printResult(m_format == TableFormat::Json ? toJson(recording, health)
                                                      : toCsv(problemData(recording, health)));
    }

private:
    RecordingOptions m_input;
    TableFormat m_format = TableFormat::Text;
};

}  // namespace

std::unique_ptr<Command> makeDoctorCommand() {
    return std::make_unique<DoctorCommand>();
}

}  // namespace ember
