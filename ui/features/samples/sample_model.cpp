#include "ui/features/samples/sample_model.h"

#include "core/model/field_choice.h"
#include "core/query/filter/time_labels.h"
#include "core/table/event_names.h"
#include "core/table/plain_text.h"
#include "core/table/short_names.h"
#include "core/table/units.h"
#include "ui/kit/tooltips.h"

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

void SampleModel::setContent(std::shared_ptr<const Profile> profile, Content content) {
    replace(std::move(profile), [&] {
        if (content.list != m_content.list)
            m_fields = content.list ? std::make_unique<SampleFields>(*content.list) : nullptr;
        m_content = std::move(content);
    });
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
        // Beside fields, a recorded weight would only take their room.
        if (column == WeightColumn)
            return list()->events().size() == 1 &&
                   (!event.hasFields() || !FieldChoice::of(event).value_or(FieldChoice()).weight.empty());
        if (column == CpuColumn)
            return !event.samples.cpu.empty();
        return column != FieldsColumn || event.hasFields();
    });
}

std::optional<FunctionId> SampleModel::functionAt(int row) const {
    return list()->tree().function(list()->tree().nodeOf(list()->stackOf(samples()[row])));
}

CostModel::Heading SampleModel::heading(int column) const {
    switch (column) {
    case TimeColumn:
        return {tr("Time"), tr("Since the start of the recording"), true};
    case ThreadColumn:
        return {tr("Thread")};
    case CpuColumn:
        return {tr("CPU"), {}, true};
    case EventColumn:
        return {tr("Event")};
    case WeightColumn:
        return {tr("Weight"), tr("How much of its event the sample stands for"), true};
    case FieldsColumn:
        return {tr("Fields")};
    default:
        return {tr("Stack")};
    }
}

QVariant SampleModel::cell(int row, int column, int role) const {
    if (role == Qt::DisplayRole)
        return textOf(samples()[row], column);
    const bool isNumber = column == TimeColumn || column == CpuColumn || column == WeightColumn;
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignVCenter | (isNumber ? Qt::AlignRight : Qt::AlignLeft));
    const QString tip = role == Qt::ToolTipRole && !isNumber ? textOf(samples()[row], column) : QString();
    return tip.isEmpty() ? QVariant() : proseTooltip(tip);
}

QString SampleModel::textOf(SampleRef sample, int column) const {
    constexpr Nanoseconds microsecond = 1000;
    const Recording& recording = list()->recording();
    const std::optional<Nanoseconds> time = list()->timeOf(sample);
    const std::optional<Cpu> cpu = list()->cpuOf(sample);
    switch (column) {
    case TimeColumn:
        return time ? formatMoment(*time - recording.timeSpan().value_or(TimeSpan()).first, microsecond) : QString();
    case ThreadColumn:
        return threadTitle(recording.threads()[list()->threadOf(sample)], time.value_or(latestTime));
    case CpuColumn:
        return cpu ? QString::number(*cpu) : QString();
    case EventColumn:
        return eventTitle(list()->eventOf(sample));
    case WeightColumn:
        return formatBareWeight(list()->eventOf(sample), list()->weightOf(sample));
    case FieldsColumn:
        return printable(m_fields->textOf(sample));
    default:
        return briefStack(*list(), sample);
    }
}

void FrameListModel::setContent(std::shared_ptr<const Profile> profile, std::vector<SampleList::Frame> frames) {
    replace(std::move(profile), [&] { m_frames = std::move(frames); });
}

}  // namespace ember
