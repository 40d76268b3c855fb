#include "core/tracepoints/field_events.h"

#include "core/model/absent_code.h"
#include "core/model/code.h"
#include "core/model/field_choice.h"
#include "core/tracepoints/field_printer.h"

#include <QRegularExpression>

namespace ember {
namespace {

class CodeBesideValues final : public CodeSource {
public:
    CodeBesideValues(std::shared_ptr<const CodeSource> code, ModuleId values)
        : m_code(std::move(code)), m_values(values) {}

    void read(ModuleId module, Progress& progress, const std::function<void(ModuleCode&)>& use) const override {
        if (module != m_values) {
            m_code->read(module, progress, use);
            return;
        }
        AbsentCode none(Tr::tr("This frame is the value of a tracepoint’s field."));
        use(none);
    }

private:
    std::shared_ptr<const CodeSource> m_code;
    ModuleId m_values;
};

// Gives a stack one more frame, which is only a name. All such frames share a module.
class ValueFrames {
public:
    ValueFrames(Measurements& measurements, Names& names) : m_measurements(measurements), m_names(names) {}

    LocationId named(const std::string& name) {
        const auto [entry, isNew] = m_locations.try_emplace(name);
        if (isNew) {
            m_names.chains.add(std::array{m_names.functions.add({.name = name, .module = module()})});
            entry->second = m_measurements.locations.add({module(), ModuleOffset{m_locations.size()}});
        }
        return entry->second;
    }

    StackId above(StackId stack, LocationId value) {
        const auto [entry, isNew] = m_stacks.try_emplace({raw(stack), raw(value)});
        if (isNew)
            entry->second = m_measurements.stacks.add({stack, value});
        return entry->second;
    }

private:
    ModuleId module() {
        if (!m_module) {
            m_module = m_measurements.modules.add({.kind = ModuleKind::Text});
            m_names.symbolStatus.add(SymbolStatus::Found);
            if (m_names.code)
                m_names.code = std::make_shared<const CodeBesideValues>(m_names.code, *m_module);
        }
        return *m_module;
    }

    Measurements& m_measurements;
    Names& m_names;
    std::optional<ModuleId> m_module;
    HashMap<std::string, LocationId> m_locations;
    HashMap<std::pair<std::uint32_t, std::uint32_t>, StackId> m_stacks;
};

// The scheduler's formats give the unit: `runtime=%Lu [ns]`.
bool isInNanoseconds(const TraceFormat& format, const std::string& field) {
    const QString name = QRegularExpression::escape(QString::fromStdString(field));
    return QString::fromStdString(format.text).contains(QRegularExpression("\\b" + name + R"(=%\w+ ?\[?ns\b)"));
}

Bytes payloadAt(const Measurements& measurements, const SampleTable& samples, std::size_t row) {
    return samples.payload.empty() ? Bytes() : measurements.payloads[samples.payload[row]];
}

SampleTable weighedBy(const TraceField& field, const Event& source, const Measurements& measurements) {
    const SampleTable& all = source.samples;
    SampleTable kept;
    Weight total = 0;
    for (std::size_t row = 0; row < all.size(); ++row) {
        const Weight weight = source.format->numberOf(&field, payloadAt(measurements, all, row)).value_or(UINT64_MAX);
        if (weight > INT64_MAX)
            continue;
        total += weight;
        if (total > INT64_MAX)
            throw Error(Tr::tr("the values of “%1” are too large to add up, so group by it instead")
                            .arg(QString::fromStdString(field.name)));
        const auto keep = [&](auto SampleTable::* column) {
            if (!(all.*column).empty())
                (kept.*column).push_back((all.*column)[row]);
        };
        kept.weight.push_back(weight);
        keep(&SampleTable::stack);
        keep(&SampleTable::thread);
        keep(&SampleTable::time);
        keep(&SampleTable::cpu);
        keep(&SampleTable::payload);
    }
    return kept;
}

void groupBy(const TraceField& field, Event& event, const Measurements& measurements, ValueFrames& frames,
             const Progress& progress) {
    FieldPrinter printer(*event.format, measurements.variables);
    HashMap<std::string, LocationId> known;
    for (std::size_t row = 0; row < event.samples.size(); ++row) {
        progress.throwIfCancelled();
        const Bytes payload = payloadAt(measurements, event.samples, row);
        const auto [entry, isNew] = known.try_emplace(plainValue(*event.format, field, payload));
        if (isNew)
            entry->second = frames.named(field.name + '=' + printer.label(field, payload));
        event.samples.stack[row] = frames.above(event.samples.stack[row], entry->second);
    }
}

Event derive(const Event& source, const FieldChoice& choice, const Measurements& measurements, ValueFrames& frames,
             const Progress& progress) {
    const TraceField* weight = source.format->field(choice.weight);
    Event event{.name = choice.eventName(),
                .unit = weight && isInNanoseconds(*source.format, choice.weight) ? Unit::Time : source.unit,
                .stackKind = source.stackKind,
                .stackCopySize = source.stackCopySize,
                .isDerived = true,
                .samples = weight ? weighedBy(*weight, source, measurements) : source.samples,
                .format = source.format};
    if (const TraceField* group = source.format->field(choice.group))
        groupBy(*group, event, measurements, frames, progress);
    return event;
}

}  // namespace

void addFieldEvents(const std::vector<std::string>& eventNames, Measurements& measurements, Names& names,
                    const Progress& progress) {
    ValueFrames frames(measurements, names);
    Table<EventId, Event>& events = measurements.events;
    for (const std::string& name : eventNames) {
        const std::optional<FieldChoice> wanted = FieldChoice::fromName(name);
        for (const EventId source : events.ids()) {
            if (!wanted || !wanted->fits(events[source]))
                continue;
            const FieldChoice choice{events[source].name, wanted->weight, wanted->group};
            if (std::ranges::find(events, choice.eventName(), &Event::name) == events.end())
                events.add(derive(events[source], choice, measurements, frames, progress));
        }
    }
}

}  // namespace ember
