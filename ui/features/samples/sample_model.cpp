#include "ui/features/samples/sample_model.h"

#include "core/model/field_choice.h"
#include "core/query/filter/time_labels.h"
#include "core/table/event_names.h"
#include "core/table/plain_text.h"
#include "core/table/short_names.h"
#include "core/table/units.h"

namespace ember {
namespace {

QString briefStack(const SampleList& list, SampleRef sample) {
    constexpr qsizetype maxFrames = 8;
    constexpr qsizetype nameLength = 40;
    QStringList names;
    for (const SampleList::Frame& frame : list.framesOf(list.stackOf(sample))) {
        if (names.size() == maxFrames)
            return names.join(" ← ") + " ← …";
        names << nameWithin(list.recording().functions()[frame.function].name, nameLength);
    }
    return names.join(" ← ");
}

}  // namespace

void SampleModel::setSamples(std::shared_ptr<const Profile> profile, Content content) {
    clear();  // the columns refer to the old content
    if (content.list != m_content.list)
        m_fields = content.list ? std::make_unique<SampleFields>(*content.list) : nullptr;
    m_content = std::move(content);
    m_profile = std::move(profile);
    if (list())
        setContent(describe());
}

std::span<const SampleRef> SampleModel::samples() const {
    if (!m_content.list)
        return {};
    return m_content.found ? *m_content.found : m_content.list->rows();
}

bool SampleModel::isWorthShowing(int column) const {
    if (!list())
        return true;
    if (column == EventColumn)
        return list()->events().size() > 1;
    return std::ranges::any_of(list()->events(), [&](EventId id) {
        const Event& event = list()->recording().events()[id];
        // Next to tracepoint fields, a recorded weight would only waste their room.
        if (column == WeightColumn)
            return list()->events().size() == 1 &&
                   (!event.hasFields() || !FieldChoice::of(event).value_or(FieldChoice()).weight.empty());
        if (column == CpuColumn)
            return !event.samples.cpu.empty();
        if (column == JoinedColumn)
            return !event.samples.joined.empty();
        return column != FieldsColumn || event.hasFields() || !event.samples.dataAddress.empty();
    });
}

std::optional<FunctionId> SampleModel::functionAt(int row) const {
    return list()->tree().function(list()->tree().nodeOf(list()->stackOf(samples()[row])));
}

ColumnTable SampleModel::describe() const {
    const SampleList& all = *list();
    ColumnTable table(guiStyle);
    table.setRowCount(samples().size());
    const auto add = [&](const char* key, const QString& title, Alignment alignment, auto read) -> TableColumn& {
        TableColumn& column =
            table.label(key, title, [rows = samples(), read](std::size_t row) { return read(rows[row]); });
        column.alignment = alignment;
        column.wrapsTooltip = true;
        return alignment == Alignment::Left ? column.withTooltip(column.text) : column;
    };
    add("time", tr("Time"), Alignment::Right, [&all](SampleRef sample) {
        constexpr Nanoseconds microsecond = 1000;
        const std::optional<Nanoseconds> time = all.timeOf(sample);
        return time ? formatMoment(*time - all.recording().timeSpan().value_or(TimeSpan()).first, microsecond)
                    : QString();
    }).explained(tr("Time since the start of the recording"));
    add("thread", tr("Thread"), Alignment::Left, [&all](SampleRef sample) {
        return threadTitle(all.recording().threads()[all.threadOf(sample)], all.timeOf(sample).value_or(latestTime));
    });
    add("cpu", tr("CPU"), Alignment::Right,
        [&all](SampleRef sample) { return all.cpuOf(sample) ? QString::number(*all.cpuOf(sample)) : QString(); });
    add("event", tr("Event"), Alignment::Left, [&all](SampleRef sample) { return eventTitle(all.eventOf(sample)); });
    add("weight", tr("Weight"), Alignment::Right, [&all](SampleRef sample) {
        return formatBareWeight(all.eventOf(sample), all.weightOf(sample));
    }).explained(tr("Amount of the event that this sample represents (perf’s period)"));
    add("fields", tr("Fields"), Alignment::Left,
        [this](SampleRef sample) { return printable(m_fields->textOf(sample)); });
    add("joined", tr("Joined"), Alignment::Right,
        [&all](SampleRef sample) {
            const auto count = std::ranges::count(all.framesOf(sample), true, &SampleList::Frame::isJoined);
            return count == 0 ? QString() : QString::number(count);
        })
        .explained(tr(
            "Number of outer frames that were beyond the stack copy and were joined from the thread’s other samples"));
    add("stack", tr("Stack"), Alignment::Left, [&all](SampleRef sample) { return briefStack(all, sample); });
    return table;
}

}  // namespace ember
