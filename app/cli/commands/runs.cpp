#include "app/cli/command.h"
#include "app/cli/table_format.h"
#include "app/cli/terminal.h"
#include "app/options/option_values.h"
#include "core/history/run_report.h"
#include "core/table/plain_text.h"

namespace ember {
namespace {

class RunsCommand : public Command {
public:
    Syntax syntax() override {
        return {.operands = "[RUN...]",
                .options = {{"--pin", "", Tr::tr("Make RUN the baseline for its program"), setTo(m_isPinned, true)},
                            {"--unpin", "", Tr::tr("Stop using RUN as the baseline"), setTo(m_isPinned, false)},
                            {"--note", "TEXT", Tr::tr("Set the note of each RUN"),
                             [this](Word word) { m_note = QString::fromStdString(word); }},
                            {"--delete", "", Tr::tr("Permanently delete each RUN"), setTo(m_deletes, true)},
                            {"--function", "NAME", Tr::tr("Also list the total cost of this function in each run"),
                             [this](Word word) { m_function = TrackedFunction{QString::fromStdString(word)}; }},
                            tableFormatOption(m_format)},
                .takeOperand = [this](Word word) { m_names.emplace_back(word); },
                .examples = {"runs", "runs @1 --pin --note 'before the cache'", "runs --function parse",
                             "runs @4 @5 --delete"}};
    }

    void run() override {
        if ((m_isPinned || m_note || m_deletes) == m_names.empty())
            throw UsageError(Tr::tr("Specify runs, such as @1, together with --pin, --unpin, --note or --delete."));
        if (m_isPinned == true && m_names.size() > 1)
            throw UsageError(Tr::tr("Only one run can be pinned."));
        // All are looked up first, since deleting one renumbers the others.
        for (const Run& chosen : mapped(m_names, lookUp))
            change(chosen);
        list();
    }

private:
    static Run lookUp(const Path& name) {
        const std::optional<Run> found = runOf(resolveRunName(name));
        if (!found)
            throw Error(Tr::tr("There is no run %1. “emberscope-cli runs” lists the runs.").arg(toQString(name)));
        return *found;
    }

    void change(const Run& chosen) const {
        if (m_note)
            setNote(chosen, *m_note);
        if (m_isPinned)
            setPinned(chosen, *m_isPinned);
        if (m_deletes)
            deleteRun(chosen);
    }

    void list() const {
        std::vector<Run> runs = listRuns();
        for (Run& listed : runs) {
            Progress progress;
            if (!listed.summary)
                listed.summary = summarize(listed.path, progress);
        }
        const QString footer =
            runs.empty()
                ? Tr::tr("There are no runs yet. The GUI keeps each of its runs, and so does “record --history”.")
                : Tr::tr("%1, in %2").arg(describeHistory(runs), printable(runFolder().native()));
        const ColumnTable table = runTable(runs, m_function);
        printResult(TableOutput(m_format)
                        .member("folder", runFolder().native())
                        .member("bytes", totalSizeOf(runs))
                        .paragraph(runs.empty() ? QString() : table.text())
                        .data("runs", [&] { return table.data(); })
                        .paragraph(footer + '\n'));
        if (const std::optional<Diagnostic> warning = warningOnSize(runs))
            printWarning(warning->message());
    }

    std::vector<Path> m_names;
    std::optional<bool> m_isPinned;
    std::optional<QString> m_note;
    bool m_deletes = false;
    std::optional<TrackedFunction> m_function;
    TableFormat m_format = TableFormat::Text;
};

}  // namespace

const CommandEntry runsEntry{"runs", QT_TRANSLATE_NOOP("ember::Tr", "List, pin, annotate or delete the recorded runs"),
                             makeCommand<RunsCommand>};

}  // namespace ember
