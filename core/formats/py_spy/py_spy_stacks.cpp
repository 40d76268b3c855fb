#include "core/formats/py_spy/py_spy_stacks.h"

#include "core/formats/py_spy/py_spy_frames.h"

#include <QRegularExpression>

namespace ember {
namespace {

// One of the fields between semicolons.
struct RawField {
    enum class Kind : std::uint8_t { Other, Process, Thread, Code, Empty };

    Kind kind{};
    PySpyFrame frame;
    QString id;    // of a process or thread
    QString text;  // the start of a process's command line, a thread's name, or all of any other field
};

RawField parseRawField(const std::string& name) {
    static const QRegularExpression process(R"re(^process (\d{1,9}):"(.*)$)re");
    static const QRegularExpression thread(R"(^thread \((\w+)\)(?:: (.*))?$)");
    // The file is in the last pair of parentheses, and may have some itself.
    static const QRegularExpression code(R"(^(.+?) \(((?:[^()]|\([^()]*\))+?)(?::(-?\d{1,9}))?\)$)");
    using enum RawField::Kind;
    const QString text = QString::fromStdString(name);
    if (const QRegularExpressionMatch match = process.match(text); match.hasMatch())
        return {Process, {}, match.captured(1), match.captured(2)};
    if (const QRegularExpressionMatch match = thread.match(text); match.hasMatch())
        return {Thread, {}, match.captured(1), match.captured(2)};
    if (const QRegularExpressionMatch match = code.match(text); match.hasMatch())
        return {Code,
                {match.captured(1).toStdString(), match.captured(2).toStdString(), match.captured(3).toUInt()},
                {},
                text};
    return {name == "[unknown]" ? Empty : Other, {}, {}, text};
}

// The process and thread that the fields at the start of a line name.
struct RawTask {
    Pid pid = 0;
    QString command;  // with its closing quote, once that has been read
    QString threadId;
    QString threadName;

    bool isInsideCommand() const { return pid != 0 && !command.endsWith('"'); }
};

class RawStacks {
public:
    RawStacks(const Recording& folded, Table<FunctionId, RawField> fields)
        : m_folded(folded),
          m_fields(std::move(fields)),
          m_frames(m_builder, m_lines,
                   std::ranges::any_of(m_fields, [](const RawField& field) { return field.frame.line > 0; })),
          m_locations(m_fields.size()) {}

    // Nothing if a field is out of place.
    std::optional<Recording> read(const Progress& progress) && {
        for (const auto& [caller, location] : m_folded.stacks() | std::views::drop(1)) {
            progress.throwIfCancelled();
            const std::optional<Prefix> prefix =
                extended(m_prefixes[caller], m_folded.chains()[location].front(), caller == StackId::Empty);
            if (!prefix)
                return std::nullopt;
            m_prefixes.add(*prefix);
        }
        Event event = m_folded.events()[{}];
        for (std::size_t row = 0; row < event.samples.size(); ++row) {
            const Prefix prefix = m_prefixes[event.samples.stack[row]];
            if (m_tasks[prefix.task].isInsideCommand())
                return std::nullopt;
            event.samples.stack[row] = prefix.stack == StackId::Empty ? m_frames.stackWithoutFrames() : prefix.stack;
            event.samples.thread[row] = threadOf(m_tasks[prefix.task]);
        }
        Measurements& measurements = m_builder.measurements();
        measurements.events.add(std::move(event));
        measurements.anomalies = m_folded.anomalies();
        measurements.unreadLines = m_folded.measurements().unreadLines;
        m_lines.finish();
        return std::move(m_builder).finish(true);
    }

private:
    // What a line's first fields amount to.
    struct Prefix {
        std::size_t task = 0;
        StackId stack = StackId::Empty;
    };

    std::optional<Prefix> extended(Prefix prefix, FunctionId id, bool isFirst) {
        using enum RawField::Kind;
        const RawField& field = m_fields[id];
        if (field.kind == Code && !m_tasks[prefix.task].isInsideCommand()) {
            if (!m_locations[id])
                m_locations[id] = m_frames.locationOf(field.frame);
            return Prefix{prefix.task, m_builder.stack(prefix.stack, *m_locations[id])};
        }
        RawTask task = m_tasks[prefix.task];
        if (prefix.stack != StackId::Empty || !task.threadId.isEmpty())
            return std::nullopt;
        // A subprocess follows its parent. A command line may have semicolons, and line feeds that broke its line.
        constexpr qsizetype maxCommandSize = 4096;
        if (field.kind == Process)
            task = {field.id.toInt(), field.text};
        else if (field.kind == Thread)
            std::tie(task.threadId, task.threadName) = std::tie(field.id, field.text);
        else if (task.pid != 0)
            task.command = task.command.left(maxCommandSize) + ';' + field.text;
        else if (isFirst && field.kind == Other && m_folded.anomalies().tally(Anomaly::UnreadLines) > 0)
            task = {-1, field.text};
        else if (field.kind != Empty || !isFirst)
            return std::nullopt;
        m_tasks.push_back(std::move(task));
        return Prefix{m_tasks.size() - 1};
    }

    // py-spy may meet a process or thread before it has its name.
    ThreadId threadOf(const RawTask& task) {
        Table<ThreadId, Thread>& threads = m_builder.measurements().threads;
        const auto [known, isNew] = m_threads.try_emplace({task.pid, task.threadId});
        if (isNew)
            known->second = threads.add({task.pid, task.threadId.isEmpty() ? task.pid : task.threadId.toInt()});
        Thread& thread = threads[known->second];
        if (thread.commandLine.empty() && task.pid > 0) {
            for (const QString& word : task.command.chopped(1).split(' ', Qt::SkipEmptyParts))
                thread.commandLine.push_back(word.toStdString());
        }
        if (!task.threadName.isEmpty())
            thread.name = task.threadName.toStdString();
        else if (!task.threadId.isEmpty() && isNew)
            thread.name = ':' + task.threadId.toStdString();
        else if (task.threadId.isEmpty() && task.pid != 0)
            thread.name = thread.commandLine.empty() ? ':' + std::to_string(task.pid)
                                                     : Path(thread.commandLine.front()).filename().native();
        return known->second;
    }

    const Recording& m_folded;
    Table<FunctionId, RawField> m_fields;
    ImportBuilder m_builder;
    ImportedLines m_lines{m_builder};
    PySpyFrames m_frames;
    Table<FunctionId, std::optional<LocationId>> m_locations;
    Table<StackId, Prefix> m_prefixes{1};
    std::vector<RawTask> m_tasks{1};
    std::map<std::pair<Pid, QString>, ThreadId> m_threads;
};

}  // namespace

Recording withPySpyFramesParsed(Recording folded, const Progress& progress) {
    const auto isOfPython = [](const Function& function) {
        if (!function.name.ends_with(')') ||
            (function.name.find(".py") == std::string::npos && !function.name.starts_with("<module> (")))
            return false;
        const PySpyFrame frame = parseRawField(function.name).frame;
        return frame.name == "<module>" || languageOfFile(frame.file) == SourceLanguage::Python;
    };
    if (std::ranges::none_of(folded.functions(), isOfPython))
        return folded;
    Table<FunctionId, RawField> fields;
    for (const Function& function : folded.functions())
        fields.add(parseRawField(function.name));
    return RawStacks(folded, std::move(fields)).read(progress).value_or(folded);
}

}  // namespace ember
