#include "app/cli/command.h"
#include "app/cli/recording_options.h"
#include "app/cli/table_format.h"
#include "app/cli/terminal.h"
#include "core/features/data/data_report.h"
#include "core/query/order_text.h"
#include "core/table/mapped.h"
#include "core/table/plain_text.h"

namespace ember {
namespace {

class DataCommand : public Command {
public:
    Syntax syntax() override {
        const auto groupings = mapped(dataGroupings, [](const DataGroupingNames& names) {
            return std::pair(std::string(names.word), names.grouping);
        });
        Syntax syntax{.examples = {"data", "data mem.data --by cache-line", "data --by mapping --sites --limit 3",
                                   "data --by memory-level --label variable=table"}};
        syntax.options = {{"--by", "variable|mapping|cache-line|memory-level",
                           Tr::tr("Group the accesses by this (default: variable)"),
                           takeChoice<DataGrouping>(m_grouping, groupings)},
                          {"--sites", "", Tr::tr("Also list the source lines behind each row; in CSV, list only those"),
                           setTo(m_showsSites, true)},
                          {"--order", "KEY", Tr::tr("Sort rows by the column with this JSON key, such as mean_latency"),
                           takeText(m_order)},
                          {"--reverse", "", Tr::tr("Reverse the sort order"), setTo(m_isReversed, true)},
                          m_limit.option(),
                          tableFormatOption(m_format)};
        m_input.declareInput(syntax);
        m_input.declareFilter(syntax);
        return syntax;
    }

    void run() override {
        if (m_isReversed && m_order.empty())
            throw UsageError(Tr::tr("“--reverse” requires “--order”."));
        m_input.needSourceFiles();
        const Profile& profile = m_input.open();
        const DataGroups& groups = DataGroups::of(profile, m_grouping, Progress());
        const AccessList& list = groups.list();
        const auto nameOfEvent = [&](EventId event) { return profile.recording().events()[event].name; };
        if (m_input.eventWord() && profile.event().samples.dataAddress.empty()) {
            const auto shown = [&](EventId event) { return printable(nameOfEvent(event)); };
            throw UsageError(Tr::tr("The event “%1” has no data addresses. Omit “--event” to show %2.")
                                 .arg(shown(profile.filter().event), mapped(list.events, shown).join(", ")));
        }
        TableOutput output(m_format);
        ColumnTable table = sorted(dataTable(groups));
        const QString omission = m_limit.applyTo(table, output.isText());

        output.paragraph(summarize(groups))
            .member("events", mapped(list.events, nameOfEvent))
            .member("samples", list.all.samples)
            .member("period", list.all.weight)
            .member("latency", list.all.timed > 0 ? Value(list.all.latency) : Value());
        if (m_format != TableFormat::Csv || !m_showsSites)
            output.table("rows", table).paragraph(omission);
        addSites(output, profile, groups, table);
        printResult(output);
        for (const QString& note : notesOn(groups))
            printWarning(note);
        printWarnings(profile, list.all.samples == 0);
    }

private:
    ColumnTable sorted(ColumnTable table) const {
        const QString key = QString::fromStdString(m_order);
        if (!key.isEmpty() && !table.sortKeys().contains(key))
            throw UsageError(Tr::tr("Invalid value “%1”: expected one of %2.").arg(key, table.sortKeys().join(", ")));
        table.sort(orderBy(m_order, m_isReversed));
        return table;
    }

    // In text, a contended cache line shows its offsets unasked.
    void addSites(TableOutput& output, const Profile& profile, const DataGroups& groups,
                  const ColumnTable& table) const {
        std::vector<DataGroup> wanted;
        for (std::size_t row = 0; row < table.size(); ++row) {
            const auto& group = table.rowAt<DataGroup>(row);
            if (m_showsSites || (output.isText() && group.isContended()))
                wanted.push_back(group);
        }
        Progress progress;
        const std::vector<AccessSite> sites = accessSitesOf(groups, wanted, profile.ownership(), progress);
        if (m_showsSites && !output.isText())
            output.table("sites", accessSiteTable(groups, sites));
        for (std::size_t index = 0; output.isText() && index < wanted.size(); ++index) {
            const auto own = std::ranges::equal_range(sites, index, {}, &AccessSite::group);
            ColumnTable ofGroup =
                accessSiteTable(groups, {own.begin(), own.end()}, {.nameLength = nameLengthForOutput()});
            const QString omission = m_limit.applyTo(ofGroup, true);
            const DataGroup& group = wanted[index];
            const QString verdict = group.verdict ? " · " + group.verdict->explanation() : QString();
            output.paragraph(titleOf(groups, group) + verdict + '\n' + ofGroup.text() + omission);
        }
    }

    RecordingOptions m_input;
    DataGrouping m_grouping = DataGrouping::Variable;
    bool m_showsSites = false;
    std::string m_order;  // empty for the default
    bool m_isReversed = false;
    RowLimit m_limit;
    TableFormat m_format = TableFormat::Text;
};

}  // namespace

const CommandEntry dataEntry{
    "data",
    QT_TRANSLATE_NOOP("ember::Tr", "Show which data is accessed, how slowly, and which cache lines threads share"),
    makeCommand<DataCommand>};

}  // namespace ember
