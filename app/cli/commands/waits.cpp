#include "app/cli/command.h"
#include "app/cli/recording_options.h"
#include "app/cli/table_format.h"
#include "app/cli/terminal.h"
#include "app/cli/wait_chain_option.h"
#include "core/features/waits/call_time_report.h"
#include "core/features/waits/lock_report.h"
#include "core/features/waits/pairing_notes.h"
#include "core/features/waits/wait_notes.h"
#include "core/features/waits/wait_report.h"
#include "core/query/filter/default_event.h"
#include "core/table/csv_writer.h"
#include "core/table/diagnostic_data.h"
#include "core/table/json_writer.h"

namespace ember {
namespace {

// One table of the answer. Its functions take how many of the rows are wanted.
struct Section {
    std::string word;  // for `--by`
    std::string key;   // in JSON
    bool isRecorded = false;
    std::size_t rows = 0;
    std::function<DataTable(std::size_t)> data;
    std::function<QString(std::size_t)> text;
    std::optional<Paired> paired;
};

// The longest of any kind, in their order.
std::vector<WaitPlace> firstPlaces(std::vector<WaitPlace> places, std::size_t count) {
    std::ranges::stable_sort(places, std::greater(), &WaitPlace::total);
    places.resize(count);
    std::ranges::stable_sort(places, {}, &WaitPlace::kind);
    return places;
}

class WaitsCommand : public Command {
public:
    Syntax syntax() override {
        Syntax syntax{.examples = {"record --question waiting ./my-program", "waits", "waits --by thread --hide-idle",
                                   "waits app.data --time 1.5,3 --format json"}};
        m_input.declareInput(syntax);
        m_input.declareFilter(syntax);
        syntax.options.insert(
            syntax.options.end(),
            {{"--by", "place|thread|lock|lock-stack|syscall|block",
              Tr::tr("Only these tables, with commas between them (default: all, or for CSV the threads)"),
              [this](const std::string& list) { takeTables(list); }},
             m_limit.option(),
             m_chain.option(),
             tableFormatOption(m_format)});
        return syntax;
    }

    void run() override {
        if (m_format == TableFormat::Csv && m_only.size() > 1)
            throw UsageError(Tr::tr("CSV holds one table. Name one with “--by”."));
        m_input.needSourceFiles();
        const OpenedRecording opened = m_input.load({m_input.path()});
        const Recording& recording = opened.recording;
        if (m_chain.isGiven()) {
            m_chain.print(recording, m_format);
            return;
        }
        const Profile& profile = m_input.profileOf(opened, {recording.offCpuEvent().value_or(defaultEvent(recording))});
        const Filter& filter = profile.filter();
        m_ownership = profile.ownership();
        Progress progress;
        m_threads = waitsByThread(recording, filter);
        m_delays = delaysOfAll(recording, filter);
        m_places = waitsByPlace(recording, filter, profile.tree(), m_ownership, progress);
        m_locks = locksOf(recording, filter);
        m_calls = systemCallTimes(recording, filter);
        m_requests = blockTimes(recording, filter);

        const std::vector<Section> sections{placeSection(recording), threadSection(recording),
                                            lockSection(recording),  lockStackSection(recording),
                                            callSection(recording),  blockSection(recording)};
        if (std::ranges::none_of(sections, &Section::isRecorded))
            throw Error(Tr::tr("The recording has no scheduler data.") + ' ' + howToRecordWaits());
        std::vector<Diagnostic> notes = notesOnSchedule(recording, m_threads);
        std::ranges::move(notesOnPlaces(m_places), std::back_inserter(notes));
        std::ranges::move(notesOnThreads(filter), std::back_inserter(notes));
        if (!hasWaits(recording))
            notes = {{"no-schedule",
                      Severity::Warning,
                      Tr::tr("The recording has no scheduler data."),
                      {},
                      howToRecordWaits()}};
        addPairingNotes(recording, sections, notes);

        const std::optional<Concurrency> concurrency = concurrencyOf(recording, filter);
        if (m_format == TableFormat::Text)
            printText(sections, concurrency);
        else if (m_format == TableFormat::Json)
            printJson(sections, concurrency, notes);
        else
            printCsv(sections);
        for (const Diagnostic& note : notes)
            printWarning(note.message());
        printWarnings(profile, hasWaits(recording) && m_threads.empty());
    }

private:
    Section placeSection(const Recording& recording) const {
        return {"place",
                "places",
                hasWaits(recording),
                m_places.size(),
                [&](std::size_t rows) { return waitPlaceData(recording, firstPlaces(m_places, rows)); },
                [&](std::size_t rows) {
                    return layOutColumns(
                        waitPlaceColumns(recording, firstPlaces(m_places, rows), nameLengthForOutput()));
                }};
    }

    Section threadSection(const Recording& recording) const {
        return {"thread",
                "threads",
                hasWaits(recording),
                m_threads.size(),
                [&](std::size_t rows) { return threadWaitData(recording, std::span(m_threads).first(rows)); },
                [&](std::size_t rows) {
                    QString text = layOutColumns(threadWaitColumns(recording, std::span(m_threads).first(rows)));
                    if (const std::optional<SpellId> worst = worstDelayOf(m_threads)) {
                        text += '\n' + describeDelays(m_delays) + ' ' + describeWorstDelay(recording, *worst) + '\n' +
                                layOutColumns(delayHistogramColumns(m_delays));
                    }
                    return text;
                }};
    }

    Section lockSection(const Recording& recording) const {
        return {"lock",
                "locks",
                isRecorded(recording, Paired::Locks),
                m_locks.size(),
                [&](std::size_t rows) { return lockData(std::span(m_locks).first(rows)); },
                [&](std::size_t rows) {
                    Progress progress;
                    return lockText(recording, std::span(m_locks).first(rows), m_ownership, progress);
                },
                Paired::Locks};
    }

    // Its rows are the locks whose stacks are wanted. As text, the table of locks already has the chief ones.
    Section lockStackSection(const Recording& recording) const {
        Section section = lockSection(recording);
        section.word = "lock-stack";
        section.key = "lock_stacks";
        section.rows = m_format == TableFormat::Text && !isNamed(section) ? 0 : section.rows;
        section.data = [&](std::size_t rows) {
            Progress progress;
            const auto locks = std::span(m_locks).first(rows);
            return lockStackData(recording, locks, placesOf(recording, locks, m_ownership, progress));
        };
        section.text = [&](std::size_t rows) {
            Progress progress;
            return lockStackText(recording, std::span(m_locks).first(rows), m_ownership, progress);
        };
        return section;
    }

    Section callSection(const Recording& recording) const {
        return {"syscall",
                "system_calls",
                isRecorded(recording, Paired::SystemCalls),
                m_calls.size(),
                [&](std::size_t rows) { return systemCallData(std::span(m_calls).first(rows)); },
                [&](std::size_t rows) { return layOutFirstRows(systemCallColumns(std::span(m_calls).first(rows))); },
                Paired::SystemCalls};
    }

    Section blockSection(const Recording& recording) const {
        return {"block",
                "block_requests",
                isRecorded(recording, Paired::BlockRequests),
                m_requests.size(),
                [&](std::size_t rows) { return blockData(std::span(m_requests).first(rows)); },
                [&](std::size_t rows) { return layOutFirstRows(blockColumns(std::span(m_requests).first(rows))); },
                Paired::BlockRequests};
    }

    // Why a table that was asked for is empty, and why the times of one are in doubt.
    void addPairingNotes(const Recording& recording, std::span<const Section> sections,
                         std::vector<Diagnostic>& notes) const {
        for (const Section& section : sections) {
            if (!section.paired || !isWanted(section))
                continue;
            Diagnostic note{"unpaired", Severity::Warning,
                            section.rows == 0 ? QString() : pairingNote(recording, *section.paired)};
            if (section.rows == 0 && isNamed(section))
                note = whyNone(recording, *section.paired);
            if (!note.cause.isEmpty() && std::ranges::count(notes, note.cause, &Diagnostic::cause) == 0)
                notes.push_back(std::move(note));
        }
    }

    void takeTables(const std::string& list) {
        constexpr std::array words{"place", "thread", "lock", "lock-stack", "syscall", "block"};
        m_only.clear();
        for (const QString& word : QString::fromStdString(list).split(','))
            takeWord(m_only.emplace_back(), words)(word.toStdString());
    }

    bool isNamed(const Section& section) const { return std::ranges::count(m_only, section.word) > 0; }
    bool isWanted(const Section& section) const { return m_only.empty() || isNamed(section); }

    std::size_t rowsToKeep(const Section& section) const {
        return m_limit.keptOf(section.rows, m_format == TableFormat::Text);
    }

    void printText(std::span<const Section> sections, const std::optional<Concurrency>& concurrency) const {
        QStringList paragraphs;
        if (concurrency)
            paragraphs << Tr::tr("Threads: %1 on average").arg(describeConcurrency(*concurrency));
        for (const Section& section : sections) {
            if (!isWanted(section) || section.rows == 0)
                continue;
            paragraphs << section.text(rowsToKeep(section));
            if (const std::size_t omitted = section.rows - rowsToKeep(section); omitted > 0)
                paragraphs << RowLimit::noteOn(omitted);
        }
        printParagraphs(paragraphs);
    }

    void printJson(std::span<const Section> sections, const std::optional<Concurrency>& concurrency,
                   std::span<const Diagnostic> notes) const {
        JsonWriter json;
        json.add("mean_running", concurrency ? Value(concurrency->running) : Value());
        for (const Section& section : sections)
            json.add(section.key, section.data(isWanted(section) ? rowsToKeep(section) : 0));
        printResult(json.add("delay_histogram", delayHistogramData(m_delays))
                        .add("notes", diagnosticData(notes, {"code", "message"}))
                        .text());
    }

    void printCsv(std::span<const Section> sections) const {
        const Section& section =
            *std::ranges::find(sections, m_only.empty() ? "thread" : m_only.front(), &Section::word);
        printResult(toCsv(section.data(rowsToKeep(section))));
    }

    RecordingOptions m_input;
    WaitChainOption m_chain;
    TableFormat m_format = TableFormat::Text;
    std::vector<std::string> m_only;
    RowLimit m_limit;
    Ownership m_ownership;
    std::vector<ThreadWaits> m_threads;
    Durations m_delays;
    std::vector<WaitPlace> m_places;
    std::vector<Lock> m_locks;
    std::vector<SystemCallTimes> m_calls;
    std::vector<BlockTimes> m_requests;
};

}  // namespace

std::unique_ptr<Command> makeWaitsCommand() {
    return std::make_unique<WaitsCommand>();
}

}  // namespace ember
