#include "core/formats/pprof/pprof_columns.h"

#include "core/features/health/import_health.h"
#include "core/heap/heap_event.h"
#include "core/model/validation.h"

namespace ember {
namespace {

namespace pprof = protobuf::pprof;

// One column of the samples' values.
struct Column {
    std::size_t index = 0;
    Weight factor = 1;  // converts to the event's unit
    Event event;
};

// pprof accepts units in any case, and in the plural.
std::string singularOf(const std::string& unit) {
    const QString lower = QString::fromStdString(unit).toLower();
    return (lower.size() > 2 && lower.endsWith('s') ? lower.chopped(1) : lower).toStdString();
}

std::pair<Unit, Weight> scaleOf(const std::string& unit) {
    constexpr Weight second = 1'000'000'000;
    static const std::vector<std::tuple<QStringList, Unit, Weight>> scales{
        {{"ns", "nanosecond"}, Unit::Time, 1},
        {{"us", "µs", "μs", "microsecond"}, Unit::Time, 1000},
        {{"ms", "millisecond"}, Unit::Time, 1'000'000},
        {{"s", "sec", "second"}, Unit::Time, second},
        {{"min", "minute"}, Unit::Time, 60 * second},
        {{"hr", "hour"}, Unit::Time, 3600 * second},
        {{"b", "byte"}, Unit::Memory, 1},
        {{"kb", "kbyte", "kilobyte"}, Unit::Memory, 1ULL << 10U},
        {{"mb", "mbyte", "megabyte"}, Unit::Memory, 1ULL << 20U},
        {{"gb", "gbyte", "gigabyte"}, Unit::Memory, 1ULL << 30U},
        {{"tb", "tbyte", "terabyte"}, Unit::Memory, 1ULL << 40U},
        {{"pb", "pbyte", "petabyte"}, Unit::Memory, 1ULL << 50U}};
    for (const auto& [names, kind, factor] : scales) {
        if (names.contains(QString::fromStdString(singularOf(unit))))
            return {kind, factor};
    }
    return {Unit::Occurrences, 1};
}

Weight scaled(std::uint64_t value, Weight factor) {
    Weight weight = 0;
    if (__builtin_mul_overflow(value, factor, &weight))
        throw weightsPastTheLimit();
    return weight;
}

class ColumnReader {
public:
    ColumnReader(const pprof::Profile& profile, const SampleTable& rows) : m_profile(profile), m_rows(rows) {}

    Table<EventId, Event> read() && {
        for (Column& column : chooseColumns()) {
            if (hasNegative(column.index))
                addChanges(column);
            else
                addWhole(std::move(column));
        }
        return std::move(m_events);
    }

private:
    Column columnOf(const pprof::ValueType& type, std::size_t index) const {
        const std::string& unit = m_profile.text(type.unit);
        Column column{.index = index, .event = {.name = m_profile.text(type.type), .stackKind = StackKind::Text}};
        std::tie(column.event.unit, column.factor) = scaleOf(unit);
        if (column.event.unit == Unit::Occurrences &&
            (singularOf(column.event.name) == "sample" || singularOf(unit) == "sample"))
            column.event.unit = Unit::Samples;
        if (unit.starts_with(pprof::fractionUnit) && unit.size() == pprof::fractionUnit.size() + 1)
            column.event.decimals = static_cast<std::uint8_t>(std::clamp(unit.back() - '0', 0, int{maxDecimals}));
        return column;
    }

    // If the only column counts samples, the period gives their weight. The column may have the period's type name.
    void applyPeriod(Column& only) {
        if (!m_profile.periodType || m_profile.period == 0 || m_profile.period > INT64_MAX || only.event.decimals > 0)
            return;
        Column period = columnOf(*m_profile.periodType, only.index);
        const bool isMeasured = period.event.unit == Unit::Time || period.event.unit == Unit::Memory;
        const bool isCount = only.event.unit == Unit::Samples || (only.event.unit == Unit::Occurrences &&
                                                                  only.event.name == period.event.name && isMeasured);
        if (!isCount || period.event.unit == Unit::Samples || period.event.name.empty())
            return;
        period.factor = scaled(m_profile.period, period.factor);
        m_counts = only.index;
        only = std::move(period);
    }

    std::vector<Column> chooseColumns() {
        std::vector<Column> columns;
        columns.reserve(m_profile.sampleTypes.size());
        for (const pprof::ValueType& type : m_profile.sampleTypes)
            columns.push_back(columnOf(type, columns.size()));
        const auto counts = std::ranges::find_if(columns, [](const Column& column) {
            return column.event.unit == Unit::Samples && column.event.decimals == 0;
        });
        if (counts != columns.end())
            m_counts = counts->index;
        if (columns.size() == 1)
            applyPeriod(columns.front());
        else if (counts != columns.end())
            columns.erase(counts);
        if (m_counts && hasNegative(*m_counts))
            m_counts.reset();

        // If no default is named, pprof uses the last column.
        const auto chosen =
            std::ranges::find(columns.begin(), columns.end() - 1, m_profile.text(m_profile.defaultSampleType),
                              [](const Column& column) { return column.event.name; });
        std::rotate(columns.begin(), chosen, chosen + 1);
        for (const pprof::Text comment : m_profile.comments) {
            if (m_profile.text(comment).starts_with(pprof::eventComment))
                columns.front().event.name = m_profile.text(comment).substr(pprof::eventComment.size());
        }
        if (HeapEvent::of(columns.front().event) && m_profile.period > 1)
            columns.front().event.sampledEvery = m_profile.period;
        return columns;
    }

    bool hasNegative(std::size_t index) const {
        return std::ranges::any_of(m_profile.samples,
                                   [index](const pprof::Sample& sample) { return sample.values[index] > INT64_MAX; });
    }

    static void addRow(Event& event, StackId stack, ThreadId thread, Weight weight) {
        event.samples.stack.push_back(stack);
        event.samples.thread.push_back(thread);
        event.samples.weight.push_back(weight);
    }

    void addWhole(Column column) {
        column.event.isSummed = !m_counts;
        for (std::size_t row = 0; row < m_rows.size(); ++row) {
            const std::vector<std::uint64_t>& values = m_profile.samples[row].values;
            if (values[column.index] == 0)
                continue;
            column.event.samples.appendRow(m_rows, row);
            column.event.samples.weight.push_back(scaled(values[column.index], column.factor));
            if (m_counts)
                column.event.samples.count.push_back(values[*m_counts]);
        }
        m_events.add(std::move(column.event));
    }

    // A diff profile may list both of its sides, so each stack's values are summed first, whatever their labels.
    void addChanges(const Column& column) {
        std::map<std::pair<StackId, ThreadId>, std::int64_t> changes;
        for (std::size_t row = 0; row < m_rows.size(); ++row) {
            std::int64_t& change = changes[{m_rows.stack[row], m_rows.thread[row]}];
            const auto value = static_cast<std::int64_t>(m_profile.samples[row].values[column.index]);
            if (__builtin_add_overflow(change, value, &change))
                throw weightsPastTheLimit();
        }
        for (const bool rose : {true, false}) {
            Event event = column.event;
            event.name += rose ? increaseSuffix : decreaseSuffix;
            event.isSummed = true;
            for (const auto& [sampleKey, change] : changes) {
                const auto bits = static_cast<std::uint64_t>(change);
                if (change != 0 && (change > 0) == rose)
                    addRow(event, sampleKey.first, sampleKey.second, scaled(rose ? bits : 0 - bits, column.factor));
            }
            if (event.samples.size() > 0 || rose)
                m_events.add(std::move(event));
        }
    }

    const pprof::Profile& m_profile;
    const SampleTable& m_rows;
    std::optional<std::size_t> m_counts;  // the index of the values that count samples
    Table<EventId, Event> m_events;
};

}  // namespace

Table<EventId, Event> eventsOfColumns(const pprof::Profile& profile, const SampleTable& rows) {
    const auto hasAllValues = [&](const pprof::Sample& sample) {
        return sample.values.size() == profile.sampleTypes.size();
    };
    if (profile.sampleTypes.empty() || !std::ranges::all_of(profile.samples, hasAllValues))
        throw pprof::damaged();
    return ColumnReader(profile, rows).read();
}

}  // namespace ember
