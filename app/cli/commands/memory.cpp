#include "app/cli/command.h"
#include "app/cli/recording_options.h"
#include "app/cli/table_format.h"
#include "app/cli/terminal.h"
#include "core/features/memory/memory_report.h"
#include "core/features/overview/finding_text.h"
#include "core/query/error_text.h"
#include "core/query/order_text.h"
#include "core/table/plain_text.h"

namespace ember {
namespace {

void addFigures(TableOutput& output, std::span<const MemoryFigure> figures) {
    TextColumn titles;
    TextColumn texts{.alignment = Alignment::Right};
    TextColumn details;
    for (const MemoryFigure& figure : figures) {
        output.member(figure.key, figure.value);
        if (figure.error)
            output.member(figure.key + "_error", *figure.error);
        titles.cells << figure.title;
        texts.cells << figure.text;
        details.cells << figure.detail;
    }
    output.paragraph(layOutColumns({titles, texts, details}));
}

class MemoryCommand : public Command {
public:
    Syntax syntax() override {
        Syntax syntax{.examples = {"record --question memory ./my-program", "memory", "memory --order leaked",
                                   "memory --event mmap-peak", "memory app.data --by time --format csv"}};
        m_input.declareInput(syntax);
        m_input.declareFilter(syntax);
        syntax.options.insert(
            syntax.options.end(),
            {{"--by", "owner|size|time", Tr::tr("Show only this table (default: owner and size; owner for CSV)"),
              takeWord(m_only, tableWords)},
             {"--order", "KEY", Tr::tr("Sort the owners by the column with this JSON key (default: peak)"),
              takeText(m_order)},
             {"--reverse", "", Tr::tr("Reverse the sort order"), setTo(m_isReversed, true)},
             m_limit.option(),
             tableFormatOption(m_format)});
        return syntax;
    }

    void run() override {
        const Profile& profile = open();
        const Recording& recording = profile.recording();
        const MemoryKind kind = memoryKindOf(profile);
        Progress progress;
        const MemoryUsage& usage = memoryUsageOf(profile, kind, progress);
        const Event& event = usage.leadingEvent(recording);

        TableOutput output(m_format);
        output.member("sampled_every", event.sampledEvery);
        addFigures(output, memoryFiguresOf(profile, kind, progress));
        output.member("peak_time_ns", toValue(usage.peakTime));
        output.paragraph([&] { return findingText(profile, heapFindingsOf(profile, progress)); });
        if (isWanted("owner"))
            addOwners(output, recording, usage);
        if (isWanted("size"))
            output.table("sizes", sizeTable(recording, kind, sizeClassesOf(profile, kind, progress)));
        if (isWanted("time"))
            output.table("history", historyTable(recording, usage, m_limit.most(output.isText())));
        printResult(output.paragraph(explainEstimates(event)));
        printWarnings(profile, usage.owners.empty());
    }

private:
    static constexpr std::array tableWords{"owner", "size", "time"};

    const Profile& open() {
        m_input.needSourceFiles();  // they tell the user's code
        OpenedRecording opened = m_input.load({m_input.path()});
        const std::optional<EventId> heap = leadingEventOf(opened.recording, MemoryKind::Heap);
        const std::optional<EventId> event = heap ? heap : leadingEventOf(opened.recording, MemoryKind::Mapped);
        const Event& first = opened.recording.events()[EventId{}];
        if (!event && HeapEvent::of(first))
            throw Error(
                Tr::tr("The profile has only the event “%1”, which “report” shows.").arg(printable(first.name)));
        if (!event)
            throw Error(Tr::tr("The recording has no heap profile. Record with “--question memory”."));
        return m_input.profileOf(std::move(opened), m_input.eventWord() ? std::vector<EventId>() : std::vector{*event});
    }

    bool isWanted(const std::string& word) const {
        if (!m_only.empty())
            return word == m_only;
        return word == "owner" || m_format == TableFormat::Json || (word == "size" && m_format == TableFormat::Text);
    }

    void addOwners(TableOutput& output, const Recording& recording, const MemoryUsage& usage) const {
        ColumnTable table = ownerTable(recording, usage, {.nameLength = nameLengthForOutput()});
        if (const QString key = QString::fromStdString(m_order); !m_order.empty() && !table.sortKeys().contains(key))
            throw UsageError(Tr::tr("Invalid value “%1”: expected one of %2.").arg(key, table.sortKeys().join(", ")));
        table.sort(orderBy(m_order.empty() ? wordOf(HeapMeasure::Peak) : m_order, m_isReversed));
        const QString omission = m_limit.applyTo(table, output.isText());
        output.table("owners", table).paragraph(omission);
    }

    RecordingOptions m_input;
    TableFormat m_format = TableFormat::Text;
    std::string m_only;
    std::string m_order;
    bool m_isReversed = false;
    RowLimit m_limit;
};

}  // namespace

const CommandEntry memoryEntry{
    "memory", QT_TRANSLATE_NOOP("ember::Tr", "Show who allocated the heap, its peak, and what was never freed"),
    makeCommand<MemoryCommand>};

}  // namespace ember
