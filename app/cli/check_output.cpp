#include "app/cli/check_output.h"

#include "app/cli/terminal.h"
#include "core/table/csv_writer.h"
#include "core/table/json_writer.h"
#include "core/table/plain_text.h"

namespace ember {
namespace {

QString adviceOf(const Check& check, bool canElevate) {
    return check.text() +
           (check.yieldsToRoot && canElevate ? '\n' + Tr::tr("Or add --elevate, to run perf alone as root.") : "");
}

}  // namespace

void printChecks(const std::vector<Check>& checks, TableFormat format) {
    static constexpr std::array verdictWords{"passed", "aside", "limits", "prevents"};
    static constexpr std::array marks{"✓ ", "- ", "! ", "✗ "};
    DataTable table{{"code", "verdict", "finding", "fix", "instead"}, {}};
    QString text;
    for (const Check& check : checks) {
        table.rows.push_back({std::string(check.code), std::string(verdictWords.at(raw(check.verdict))),
                              check.finding.toStdString(), textOrNull(check.fix), textOrNull(check.instead)});
        QStringList lines = check.text().split('\n');
        std::ranges::transform(lines, lines.begin(), [](const QString& line) { return printable(line); });
        text += marks.at(raw(check.verdict)) + lines.join("\n  ") + '\n';
    }
    if (format == TableFormat::Text)
        printResult(text);
    else
        printResult(format == TableFormat::Json ? JsonWriter().add("checks", table).text() : toCsv(table));
}

Preflight passPreflight(const RecordSettings& settings) {
    Preflight preflight = Preflight::run(settings, Progress());
    if (const Check* obstacle = preflight.obstacle())
        throw Error(adviceOf(*obstacle, !settings.host.isRemote()));
    for (const Check& check : preflight.checks) {
        if (check.verdict == Check::Verdict::Limits)
            printWarning(adviceOf(check, !settings.host.isRemote()));
    }
    for (const QString& note : preflight.plan.notes)
        printWarning(note);
    return preflight;
}

void printNoteOnStackCopies(const RecordPlan& plan) {
    if (plan.stacks == StackMethod::Dwarf)
        printNote(Tr::tr("The file’s stack copies hold parts of the program’s memory. To share it, export a .ember."));
}

}  // namespace ember
