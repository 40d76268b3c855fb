#include "app/cli/recording_options.h"

#include "app/cli/filter_options.h"
#include "app/cli/terminal.h"
#include "app/options/option_values.h"
#include "app/options/search_options.h"
#include "core/features/overview/warnings.h"
#include "core/features/samples/sample_list.h"
#include "core/features/waits/thread_waits.h"
#include "core/heap/heap_event.h"
#include "core/history/run_history.h"
#include "core/query/filter/default_event.h"
#include "core/query/filter/filter_text.h"
#include "core/table/event_names.h"

#include <QRegularExpression>

#include <QFileInfo>

#include <unistd.h>

namespace ember {
namespace {

auto takeField(std::string& target) {
    return [&target](const std::string& word) {
        static const QRegularExpression name(R"(^\w+$)");
        if (!QString::fromStdString(word).contains(name))
            throw UsageError(Tr::tr("Invalid field name “%1”.").arg(QString::fromStdString(word)));
        target = word;
    };
}

QString fieldsOf(const Event& event) {
    QStringList names;
    for (const TraceField* field : ownFields(*event.format))
        names << QString::fromStdString(field->name) + (canWeigh(*field) ? "" : "*");
    return QString("  %1  %2").arg(QString::fromStdString(event.name), names.join(", "));
}

// The options that weigh and group a tracepoint's samples by its fields.
std::vector<Option> fieldOptions(FieldChoice& choice) {
    return {{"--weigh-by", "FIELD", Tr::tr("Use this tracepoint field as the sample weight"), takeField(choice.weight)},
            {"--group-by", "FIELD",
             Tr::tr("Group by this tracepoint field: its value becomes the leaf frame of each stack"),
             takeField(choice.group)}};
}

// The event that `choice` derived from `source`, or else from the first tracepoint with those fields. Throws a
// UsageError that lists the available fields.
EventId pickFieldEvent(const Recording& recording, FieldChoice choice, std::optional<EventId> source) {
    const Table<EventId, Event>& events = recording.events();
    choice.tracepoint = source ? events[*source].name : "";
    std::vector<EventId> fitting;
    QStringList offers;
    for (const EventId event : events.ids()) {
        const std::optional<FieldChoice> made = FieldChoice::of(events[event]);
        if (made && made->weight == choice.weight && made->group == choice.group &&
            choice.fits(events[recordedEventOf(recording, event)]))
            fitting.push_back(event);
        if (events[event].format && !events[event].isDerived && source.value_or(event) == event)
            offers << fieldsOf(events[event]);
    }
    if (!fitting.empty()) {
        const auto hasSamples = [&](EventId event) { return events[event].samples.size() > 0; };
        const auto best = std::ranges::find_if(fitting, hasSamples);
        return best == fitting.end() ? fitting.front() : *best;
    }
    if (offers.isEmpty())
        throw UsageError(Tr::tr("Only tracepoints have fields. Record a tracepoint, for example with “%1”.")
                             .arg("emberscope-cli record -e kmem:kmalloc"));
    throw UsageError(Tr::tr("Choose fields from a single tracepoint. Fields marked * can be used only for grouping:") +
                     '\n' + offers.join('\n'));
}

constexpr int maxJobs = 1024;

EventId pickEvent(const Recording& recording, const std::string& word) {
    const std::vector<EventId> matches = eventsNamed(recording, word);
    if (matches.size() == 1)
        return matches.front();
    QStringList lines{matches.empty()
                          ? Tr::tr("The recording has no event “%1”. Specify one of these by name or index:")
                          : Tr::tr("“%1” matches several events. Specify one of these by name or index:")};
    lines.front() = lines.front().arg(QString::fromStdString(word));
    for (const EventId event : recording.events().ids())
        lines.append(QString("  %1  ").arg(raw(event)) + QString::fromStdString(recording.events()[event].name));
    throw UsageError(lines.join('\n'));
}

}  // namespace

void RecordingOptions::declareInput(Syntax& syntax) {
    syntax.operands = "[FILE]";
    syntax.takeOperand = std::bind_front(&RecordingOptions::takePath, this);
    syntax.options.push_back({"-i,--input", "FILE",
                              Tr::tr("Recording to read, or - for standard input (default: perf.data)"),
                              syntax.takeOperand});
    declareLoading(syntax);
}

void RecordingOptions::declareLoading(Syntax& syntax) {
    syntax.options.insert(
        syntax.options.end(),
        {{"--event", "NAME|INDEX",
          Tr::tr("Event to show (default: the first with samples, summed over all core types)"), takeText(m_event)},
         {"--no-inline", "", Tr::tr("Count inlined functions as part of their callers"), setTo(m_hidesInlined, true)},
         {"--hide-inlined", "", Tr::tr("Like --no-inline, but keep recovered callers, as the GUI does"),
          [this](const std::string&) { m_steps.emplace_back(HideInlined()); }},
         {"--show-interpreter", "", Tr::tr("Keep the interpreter’s own frames among those of the program that it runs"),
          [this](const std::string&) { m_steps.emplace_back(ShowInterpreter()); }},
         {"--jobs", "N", Tr::tr("Number of threads for loading the recording (default: one per CPU)"),
          [this](const std::string& word) { m_loadOptions.workers = parseInteger(word, 1, maxJobs); }}});
    std::ranges::move(fieldOptions(m_fields), std::back_inserter(syntax.options));
    std::ranges::move(symbolOptions(m_loadOptions.symbols), std::back_inserter(syntax.options));
}

void RecordingOptions::declareFilter(Syntax& syntax) {
    std::ranges::move(filterOptions(m_steps), std::back_inserter(syntax.options));
    syntax.options.push_back({"--all-code", "",
                              Tr::tr("Use --mine and --not-mine only to define your code, without hiding other code"),
                              setTo(m_showsAllCode, true)});
    syntax.options.push_back({"--hide-idle", "",
                              Tr::tr("Exclude threads that ran for less than 0.1% of their lifetime"),
                              setTo(m_hidesIdle, true)});
}

void RecordingOptions::takePath(const std::string& word) {
    if (m_path)
        throw UsageError(
            Tr::tr("Specify only one recording, not both %1 and %2.").arg(toQString(*m_path), toQString(word)));
    m_path = resolveRunName(word);
}

// Times count from the first switch, if that is earlier than the samples.
void RecordingOptions::needOnlyStacks() {
    if (!m_event && m_fields.eventName().empty() && !m_hidesIdle && !Filter{.steps = m_steps}.find<TimeRange>())
        m_loadOptions.keeps = LoadOptions::Keeps::Stacks;
}

const LoadOptions& RecordingOptions::loadOptions() {
    if (Filter{.steps = m_steps}.find<JustMyCode>())
        needSourceFiles();
    // Skipping inlined frames is faster, but a filter step may name an inlined function.
    m_loadOptions.inlineFrames = !m_hidesInlined || !Filter{.steps = m_steps}.stackSteps().empty();
    m_loadOptions.lostCallers = m_loadOptions.inlineFrames;  // with --no-inline, the stacks are those that perf shows
    m_loadOptions.fieldEvents = {m_event.value_or(""), m_fields.eventName()};
    return m_loadOptions;
}

OpenedRecording RecordingOptions::load(const std::vector<Path>& paths) {
    if (std::ranges::count(paths, "-") > 0 && ::isatty(STDIN_FILENO) != 0)
        throw UsageError(Tr::tr("Standard input is a terminal. Pipe in a recording, or specify a file."));
    Progress progress;
    const ProgressLine line(progress);
    Recording recording = openRecordings(paths, loadOptions(), progress);
    // A program that hung throughout has no samples, only waits.
    if (recording.events()[defaultEvent(recording)].samples.size() == 0 &&
        std::ranges::all_of(paths, [](const Path& path) { return QFileInfo(toQString(path)).isFile(); }) &&
        std::exchange(m_loadOptions.keeps, LoadOptions::Keeps::All) != LoadOptions::Keeps::All)
        recording = openRecordings(paths, m_loadOptions, progress);
    return {paths, symbols(), std::move(recording)};
}

const Profile& RecordingOptions::profileOf(OpenedRecording opened, const std::vector<EventId>& events) {
    const auto document = std::make_shared<const Document>(std::move(opened));
    return m_profile.emplace(document, filterFor(document->recording(), events), ownership());
}

std::shared_ptr<const Profile> RecordingOptions::filtered(std::shared_ptr<const Document> document, Basis basis) const {
    Filter filter = filterFor(document->recording(), {});
    return std::make_shared<const Profile>(std::move(document), std::move(filter), ownership(), basis);
}

std::optional<EventId> RecordingOptions::chosenEvent(const Recording& recording) const {
    const std::optional<EventId> named = m_event ? std::optional(pickEvent(recording, *m_event)) : std::nullopt;
    if (m_fields.eventName().empty())
        return named;
    return pickFieldEvent(recording, m_fields,
                          named ? std::optional(recordedEventOf(recording, *named)) : std::nullopt);
}

std::vector<EventId> RecordingOptions::eventsOrAll(const Recording& recording) const {
    const std::optional<EventId> event = chosenEvent(recording);
    return event ? std::vector{*event} : recordedEvents(recording);
}

Filter RecordingOptions::filterFor(const Recording& recording, std::vector<EventId> events) const {
    if (events.empty())
        events = {chosenEvent(recording).value_or(defaultEvent(recording))};
    std::vector<FilterStep> steps = m_showsAllCode ? Filter{.steps = m_steps}.without<JustMyCode>().steps : m_steps;
    if (m_hidesInlined && m_loadOptions.inlineFrames)
        steps.emplace_back(HideInlined());
    if (m_hidesIdle && !recording.wallTimeEvent())
        throw UsageError(Tr::tr("--hide-idle requires scheduler data. Record with “--question waiting”."));
    if (m_hidesIdle)
        steps.emplace_back(withoutIdleThreads(recording));
    std::vector<EventId> candidates = events;
    std::erase_if(candidates, [&](EventId event) { return recording.events()[event].samples.size() == 0; });
    QString objection;
    for (const EventId event : candidates.empty() ? events : candidates) {
        try {
            for (const FilterStep& step : m_steps)
                checkStep(recording, event, step);
            return {event, steps};
        } catch (const Error& error) {
            objection = describe(error);
        }
    }
    throw UsageError(objection);
}

void printWarnings(const Profile& profile, bool isSelectionEmpty) {
    for (const Diagnostic& warning : warningsOn(profile))
        printWarning(warning.message());
    if (isSelectionEmpty && (profile.event().samples.size() > 0 || profile.selection().cut))
        printWarning(explainEmptySelection(profile));
}

QString explainEmptySelection(const Profile& profile) {
    if (heapMeasureOf(profile.event()) == HeapMeasure::Growth)
        return Tr::tr("Nothing grew under this filter.");
    return Tr::tr("No samples match the filter. “report --by thread” lists the processes and threads.");
}

}  // namespace ember
