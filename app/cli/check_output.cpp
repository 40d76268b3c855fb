#include "app/cli/check_output.h"

#include "app/cli/terminal.h"
#include "core/table/diagnostic_data.h"
#include "core/table/plain_text.h"

namespace ember {

void printChecks(const std::vector<Diagnostic>& checks, TableFormat format) {
    static constexpr std::array marks{"✓ ", "- ", "! ", "✗ "};
    QString text;
    for (const Diagnostic& check : checks) {
        QStringList lines = check.text().split('\n');
        std::ranges::transform(lines, lines.begin(), [](const QString& line) { return printable(line); });
        text += marks.at(raw(check.severity)) + lines.join("\n  ") + '\n';
    }
    printResult(TableOutput(format).paragraph(text).data(
        "checks", [&] { return diagnosticData(checks, {"code", "verdict", "finding", "fix", "instead"}); }));
}

Preflight passPreflight(const RecordSettings& settings) {
    Preflight preflight = Preflight::run(settings, Progress());
    for (const Diagnostic& problem : preflight.problems()) {
        QString text = problem.text();
        if (problem.action == Diagnostic::Action::RunAsRoot)
            text += '\n' + Tr::tr("Or add --elevate, to run perf alone as root.");
        if (problem.severity == Severity::Error)
            throw Error(text);
        printWarning(text);
    }
    return preflight;
}

void printNoteOnStackCopies(const RecordPlan& plan) {
    if (plan.stacks == StackMethod::Dwarf)
        printNote(Tr::tr("The file’s stack copies hold parts of the program’s memory. To share it, export a .ember."));
}

}  // namespace ember
