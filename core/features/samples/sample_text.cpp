#include "core/features/samples/sample_text.h"

#include "core/accesses/data_place.h"
#include "core/model/field_choice.h"
#include "core/query/filter/time_labels.h"
#include "core/table/event_names.h"
#include "core/table/plain_text.h"
#include "core/tracepoints/field_printer.h"

namespace ember {
namespace {

// Where one search word matches. Fields are not cached here, since they differ for each sample.
struct WordMatches {
    QString word;
    HashMap<const std::string*, bool> inThread;  // by the name that the thread has at the time
    Table<EventId, bool> inEvent;
    Table<NodeId, bool> inStack;

    WordMatches(const SampleList& list, QString wanted) : word(std::move(wanted)), inStack(list.tree().size()) {
        const Recording& recording = list.recording();
        for (const Thread& thread : recording.threads()) {
            const auto addNameAt = [&](Nanoseconds time) {
                inThread[&thread.nameAt(time)] = isIn(threadTitle(thread, time));
            };
            addNameAt(0);
            for (const EarlierName& earlier : thread.earlierNames)
                addNameAt(earlier.until);
        }
        for (const Event& event : recording.events())
            inEvent.add(isIn(eventTitle(event)) || isIn(printable(event.name)));
        Table<FunctionId, bool> inFunction;
        for (const Function& function : recording.functions())
            inFunction.add(isIn(QString::fromStdString(function.name)));
        for (const NodeId node : list.tree().descendants(NodeId::Root))
            inStack[node] = inStack[list.tree().parent(node)] || inFunction[list.tree().function(node)];
    }

    bool isIn(const QString& text) const { return text.contains(word, Qt::CaseInsensitive); }
};

}  // namespace

SampleFields::SampleFields(const SampleList& list) : m_list(&list), m_printers(list.recording().events().size()) {}

std::optional<Bytes> SampleFields::payloadOf(SampleRef sample) const {
    const std::vector<PayloadId>& payloads = m_list->tableOf(sample).payload;
    if (!m_list->eventOf(sample).format || payloads.empty())
        return std::nullopt;
    return m_list->recording().payload(payloads[sample.row]);
}

std::string SampleFields::textOf(SampleRef sample) {
    const std::optional<Bytes> payload = payloadOf(sample);
    if (!payload)
        return accessTextOf(sample);
    std::shared_ptr<FieldPrinter>& printer = m_printers[sample.event];
    if (!printer)
        printer = std::make_shared<FieldPrinter>(*m_list->eventOf(sample).format, m_list->recording().variables());
    return printer->print(*payload);
}

std::vector<std::pair<const char*, Value>> SampleFields::accessOf(SampleRef sample) const {
    const SampleTable& samples = m_list->tableOf(sample);
    if (!isDataAccess(samples, sample.row))
        return {};
    const ProcessAddress address = samples.dataAddress[sample.row];
    const DataPlace place = DataPlace::of(m_list->recording().labels(), samples.labelsAt(sample.row));
    const std::uint64_t latency = latencyAt(samples, sample.row);
    return {{"addr", hexOf(address)},
            {"variable", textOrNull(place.variableAt(address))},
            {"mapping", place.mapping},
            {"data_src", textOrNull(dataSourceAt(samples, sample.row).text())},
            {"latency", latency > 0 ? Value(latency) : Value()}};
}

std::string SampleFields::accessTextOf(SampleRef sample) const {
    std::string text;
    for (const auto& [key, value] : accessOf(sample)) {
        if (const auto* word = std::get_if<std::string>(&value))
            text += std::string(" ") + key + '=' + *word;
        else if (const auto* number = std::get_if<std::uint64_t>(&value))
            text += std::string(" ") + key + '=' + std::to_string(*number);
    }
    return text.empty() ? text : text.substr(1);
}

std::vector<SampleRef> searchSamples(const SampleList& list, const QString& words, const Progress& progress) {
    std::vector<WordMatches> matches;
    for (const QString& word : words.split(' ', Qt::SkipEmptyParts))
        matches.emplace_back(list, word);  // NOLINT(performance-inefficient-vector-operation)
    SampleFields fields(list);
    std::vector<SampleRef> found;
    for (const SampleRef sample : list.rows()) {
        progress.throwIfCancelled();
        std::optional<QString> text;
        const auto has = [&](const WordMatches& word) {
            if (word.inEvent[sample.event] || word.inThread.at(&list.threadNameOf(sample)) ||
                word.inStack[list.tree().nodeOf(list.stackOf(sample))])
                return true;
            return word.isIn(text ? *text : text.emplace(QString::fromStdString(fields.textOf(sample))));
        };
        if (std::ranges::all_of(matches, has))
            found.push_back(sample);
    }
    return found;
}

QString unweighedNote(const Recording& recording, EventId event) {
    const Event& derived = recording.events()[event];
    const std::size_t lacked =
        recording.events()[recordedEventOf(recording, event)].samples.size() - derived.samples.size();
    if (lacked == 0)
        return {};
    return Tr::tr("Excluded %Ln sample(s) in which “%1” is negative or missing.", nullptr, int(lacked))
        .arg(printable(FieldChoice::of(derived).value_or(FieldChoice()).weight));
}

}  // namespace ember
