#include "core/formats/perf_script/script_writer.h"

#include "core/features/samples/sample_text.h"
#include "core/model/field_choice.h"
#include "core/table/csv_writer.h"
#include "core/table/json_writer.h"
#include "core/table/plain_text.h"
#include "core/table/units.h"
#include "core/tracepoints/field_printer.h"

#include <QIODevice>

#include <charconv>
#include <ranges>

namespace ember {
namespace {

void appendPadded(std::string& text, std::string_view word, std::size_t width, char filler = ' ') {
    text.append(width - std::min(width, word.size()), filler).append(word);
}

void appendSeconds(std::string& text, Nanoseconds time, std::size_t width, bool showsNanoseconds) {
    constexpr Nanoseconds second = 1'000'000'000;
    appendPadded(text, std::to_string(time / second), width);
    text += '.';
    appendPadded(text, std::to_string(time % second / (showsNanoseconds ? 1 : 1000)), showsNanoseconds ? 9 : 6, '0');
}

std::string oneLine(std::string bytes) {
    const bool isPlain = std::ranges::all_of(bytes, [](char byte) { return byte >= ' ' && byte <= '~'; });
    return isPlain ? std::move(bytes) : printable(bytes).toStdString();
}

// Writes `text`, then each sample, which `append` formats.
template <class Append>
void writeEach(const SampleList& list, std::string text, QIODevice& output, Append append) {
    constexpr std::size_t piece = 1 << 18;
    for (const SampleRef sample : list.rows()) {
        append(text, sample);
        if (text.size() >= piece) {
            output.write(text.data(), std::ssize(text));
            text.clear();
        }
    }
    output.write(text.data(), std::ssize(text));
}

std::vector<SampleList::Frame> framesToShow(const SampleList& list, SampleRef sample, bool showsStack) {
    std::vector<SampleList::Frame> frames = list.framesOf(sample);
    if (!showsStack && frames.size() > 1)
        frames.resize(1);
    return frames;
}

class ScriptText {
public:
    ScriptText(const SampleList& list, ScriptStyle style) : m_list(list), m_style(style), m_fields(list) {
        for (const EventId event : list.events())
            m_nameWidth = std::max(m_nameWidth, list.recording().events()[event].name.size());
        for (const Function& function : list.recording().functions())
            m_functions.add(oneLine(function.name));
        for (const Module& module : list.recording().modules())
            m_modules.add(nameOf(module));
    }

    void operator()(std::string& text, SampleRef sample) {
        const Event& event = m_list.eventOf(sample);
        const bool hasStack = m_style.showsStacks && (event.stackKind != StackKind::None || event.isDerived);
        // Other tools read a weight only from a line that ends with its event, so a derived event shows no fields.
        const bool showsFields = !event.isDerived && m_fields.payloadOf(sample);
        appendOrigin(text, sample, hasStack);
        if (!showsFields) {
            appendPadded(text, plainNumber(m_list.weightOf(sample), event.decimals), 10);
            text += ' ';
        }
        appendPadded(text, oneLine(event.name), m_nameWidth);
        text += ": ";
        if (showsFields || (!event.samples.dataAddress.empty() && (!hasStack || m_style.showsAddresses)))
            text += oneLine(m_fields.textOf(sample));
        if (hasStack || !showsFields) {
            for (const SampleList::Frame& frame : framesToShow(m_list, sample, hasStack))
                appendFrame(text, frame, hasStack);
        }
        text += hasStack ? "\n\n" : "\n";
    }

private:
    static std::string nameOf(const Module& module) {
        if (module.isKernelImage())
            return "[kernel.kallsyms]";
        return module.path.empty() ? "[unknown]" : oneLine(module.path);
    }

    void appendOrigin(std::string& text, SampleRef sample, bool hasStack) const {
        const Thread& thread = m_list.recording().threads()[m_list.threadOf(sample)];
        const std::string& name = m_list.threadNameOf(sample);
        appendPadded(text, name.empty() ? "[unknown]" : oneLine(name), hasStack ? 0 : 16);
        text += ' ';
        appendPadded(text, std::to_string(m_style.showsPid ? thread.pid : thread.tid), 5);
        if (m_style.showsPid) {
            const std::string tid = std::to_string(thread.tid);
            text += '/' + tid;
            appendPadded(text, "", 5 - std::min<std::size_t>(5, tid.size()));
        }
        text += ' ';
        if (const std::optional<Cpu> cpu = m_list.cpuOf(sample)) {
            appendPadded(text += '[', std::to_string(*cpu), 3, '0');
            text += "] ";
        }
        appendSeconds(text, m_list.timeOf(sample).value_or(0), 5, m_style.showsNanoseconds);
        text += ": ";
    }

    void appendFrame(std::string& text, const SampleList::Frame& frame, bool hasStack) const {
        const Location& location = m_list.recording().locations()[frame.location];
        const bool hasAddress = m_list.recording().modules()[location.module].hasCode();
        std::array<char, 16> digits{};
        const char* end =
            std::to_chars(digits.begin(), digits.end(), hasAddress ? raw(codeOffsetOf(location.offset)) : 0, 16).ptr;
        appendPadded(text += hasStack ? "\n\t" : " ", {digits.data(), end}, digits.size());
        text.append(" ").append(m_functions[frame.function]).append(" (");
        text.append(frame.isInlined && hasStack ? std::string_view("inlined") : m_modules[location.module]).append(")");
    }

    const SampleList& m_list;
    ScriptStyle m_style;
    SampleFields m_fields;
    std::size_t m_nameWidth = 0;
    Table<FunctionId, std::string> m_functions;
    Table<ModuleId, std::string> m_modules;
};

std::string jsonOf(const TraceFormat& format, const TraceField& field, Bytes payload) {
    if (!format.holds(field, payload))
        return "null";
    if (field.shape == TraceField::Shape::Text)
        return toJson(std::string(format.textOf(&field, payload)));
    std::string numbers;
    for (const std::string& number : numbersIn(format, field, payload))
        numbers += (numbers.empty() ? "" : ", ") + number;
    if (field.shape == TraceField::Shape::Array)
        return '[' + numbers + ']';
    return numbers.empty() ? "null" : numbers;
}

void appendJsonFields(std::string& text, const TraceFormat& format, Bytes payload) {
    const char* separator = "";
    for (const TraceField* field : ownFields(format))
        text += std::exchange(separator, ", ") + toJson(field->name) + ": " + jsonOf(format, *field, payload);
}

// `absent` stands for a time or a CPU that was not recorded.
std::array<std::string, 2> timeAndCpu(const SampleList& list, SampleRef sample, const char* absent) {
    std::string seconds;
    if (const std::optional<Nanoseconds> time = list.timeOf(sample))
        appendSeconds(seconds, *time, 0, true);
    const std::optional<Cpu> cpu = list.cpuOf(sample);
    return {seconds.empty() ? absent : seconds, cpu ? std::to_string(*cpu) : absent};
}

}  // namespace

void writeScript(const SampleList& list, ScriptStyle style, QIODevice& output) {
    writeEach(list, "", output, ScriptText(list, style));
}

void writeSamplesAsJson(const SampleList& list, ScriptStyle style, QIODevice& output) {
    Table<FunctionId, std::string> functions;
    for (const Function& function : list.recording().functions())
        functions.add(toJson(function.name));
    SampleFields fields(list);
    const char* separator = "\n    ";
    writeEach(list, "{\n  \"samples\": [", output, [&](std::string& text, SampleRef sample) {
        const Thread& thread = list.recording().threads()[list.threadOf(sample)];
        const auto [time, cpu] = timeAndCpu(list, sample, "null");
        text +=
            std::exchange(separator, ",\n    ") + ("{\"time\": " + time) + ", \"pid\": " + std::to_string(thread.pid) +
            ", \"tid\": " + std::to_string(thread.tid) + ", \"thread\": " + toJson(list.threadNameOf(sample)) +
            ", \"cpu\": " + cpu + ", \"event\": " + toJson(list.eventOf(sample).name) +
            ", \"weight\": " + plainNumber(list.weightOf(sample), list.eventOf(sample).decimals) + ", \"fields\": {";
        if (const std::optional<Bytes> payload = fields.payloadOf(sample))
            appendJsonFields(text, *list.eventOf(sample).format, *payload);
        for (const char* comma = ""; const auto& [key, value] : fields.accessOf(sample))
            text.append(std::exchange(comma, ", ")).append(toJson(std::string(key))).append(": ").append(toJson(value));
        text += "}, \"text\": " + toJson(fields.textOf(sample)) + ", \"stack\": [";
        const std::vector<SampleList::Frame> frames = framesToShow(list, sample, style.showsStacks);
        for (const SampleList::Frame& frame : frames | std::views::reverse)
            text.append(functions[frame.function]).append(&frame == frames.data() ? "" : ", ");
        text +=
            "], \"joined\": " + std::to_string(std::ranges::count(frames, true, &SampleList::Frame::isJoined)) + '}';
    });
    output.write(list.rows().empty() ? "]\n}\n" : "\n  ]\n}\n");
}

void writeSamplesAsCsv(const SampleList& list, ScriptStyle style, QIODevice& output) {
    SampleFields fields(list);
    const char* keys = "time,pid,tid,thread,cpu,event,weight,fields,stack\n";
    writeEach(list, keys, output, [&](std::string& text, SampleRef sample) {
        const Thread& thread = list.recording().threads()[list.threadOf(sample)];
        const auto [time, cpu] = timeAndCpu(list, sample, "");
        const std::vector<SampleList::Frame> frames = framesToShow(list, sample, style.showsStacks);
        std::string stack;
        for (const SampleList::Frame& frame : frames | std::views::reverse) {
            std::ranges::replace_copy(list.recording().functions()[frame.function].name, std::back_inserter(stack), ';',
                                      ':');
            stack += &frame == frames.data() ? "" : ";";
        }
        text += time + ',' + std::to_string(thread.pid) + ',' + std::to_string(thread.tid) + ',' +
                toCsvCell(list.threadNameOf(sample)) + ',' + cpu + ',' + toCsvCell(list.eventOf(sample).name) + ',' +
                plainNumber(list.weightOf(sample), list.eventOf(sample).decimals) + ',' +
                toCsvCell(fields.textOf(sample)) + ',' + toCsvCell(stack) + '\n';
    });
}

}  // namespace ember
