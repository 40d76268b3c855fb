#include "core/formats/perf_script/script_reader.h"

#include "core/features/compare/event_matching.h"
#include "core/formats/import/import_builder.h"
#include "core/formats/import/line_reader.h"
#include "core/formats/perf_script/script_layout.h"
#include "core/model/core_types.h"
#include "core/model/validation.h"
#include "core/perfdata/event_attr.h"
#include "core/runtimes/jit_names.h"

#include <deque>

namespace ember {
namespace {

// With `-F +srcline`, under its frame: `  main.c:12`, or `  libc.so.6[27249]`.
bool isSourceLine(std::string_view line) {
    return line.starts_with("  ") && !line.starts_with("   ") && line.find_first_of(":[") != std::string_view::npos;
}

// With `--deltatime` the times are differences between samples, and decrease as often as they increase.
bool areTimestamps(std::span<const Nanoseconds> times) {
    std::size_t stepsBack = 0;
    for (std::size_t row = 1; row < times.size(); ++row)
        stepsBack += std::size_t{times[row] < times[row - 1]};
    return stepsBack <= 2 + (times.size() / 10);
}

class ScriptReader {
public:
    explicit ScriptReader(ScriptLayout layout) : m_layout(layout) {}

    void addLine(std::string_view line, std::uint64_t number) {
        if (line.starts_with('\t') && m_doubtful && !m_sample)
            startDoubtfulSample();
        noteUnread();
        if (line.empty()) {
            finishSample();
        } else if (isComment(line)) {
            readComment(line);
            m_doubtful = {std::string(line), std::nullopt};  // a thread's name may start with `#`
        } else if (!(line.starts_with('\t') ? addFrame(line) : addUnindented(line))) {
            m_doubtful = {std::string(line), number};
        }
    }

    void noteCut() { m_builder.measurements().anomalies.count(Anomaly::Truncated); }

    Recording finish(bool keepsInlined) && {
        noteUnread();
        finishSample();
        if (m_builder.measurements().events.empty())
            throw Error(Tr::tr("no call stacks were found"));
        for (Event& event : m_builder.measurements().events) {
            SampleTable& samples = event.samples;
            samples.dropIncompleteColumns();
            if (!areTimestamps(samples.time))
                samples.time.clear();
        }
        addSumsOverCores(m_builder.measurements().events);
        m_builder.inferExecs();
        return std::move(m_builder).finish(keepsInlined);
    }

private:
    struct Frame {
        std::string symbol;
        std::uint64_t address = 0;
        ModuleId module{};
        bool isInlined = false;
        std::optional<LocationId> alone;  // its location if nothing is inlined into it
    };

    struct Sample {
        EventId event{};
        ThreadId thread{};
        Weight weight = 1;
        std::optional<Nanoseconds> time;
        std::optional<Cpu> cpu;
        bool hasChain = false;
    };

    // A line that starts a sample only if frames follow.
    struct Doubtful {
        std::string text;
        std::optional<std::uint64_t> number;  // nothing for a comment
    };

    void noteUnread() {
        if (m_doubtful && m_doubtful->number)
            noteUnreadLine(m_builder.measurements(), *m_doubtful->number);
        m_doubtful.reset();
    }

    // `-F comm,ip,sym` prints just the name above the frames.
    void startDoubtfulSample() {
        const std::string line = std::exchange(m_doubtful, std::nullopt)->text;
        const std::string_view name = std::string_view(line).substr(line.find_first_not_of(' '));
        startSample(parseScriptHeader(line).value_or(ScriptHeader{.threadName = name}));
    }

    // Pasted text may have lost its tabs.
    bool addUnindented(std::string_view line) {
        const std::optional<ScriptHeader> header = parseScriptHeader(line);
        const bool isSample = header && m_layout.fits(*header);
        if (line.find("PERF_RECORD_") != std::string_view::npos || (!isSample && isAfterChain(line))) {
            finishSample();
        } else if (isSample && !(header->isOnlyAFrame() && m_sample && (m_sample->hasChain || m_frames.empty()))) {
            startSample(*header);
        } else if (!m_frames.empty() && isSourceLine(line)) {
            m_frames.back().second |= line.ends_with(" (inlined)");
        } else {
            return m_sample && isPastedFrame(line) && addFrame(line);
        }
        return true;
    }

    void readComment(std::string_view line) {
        Origin& origin = m_builder.measurements().origin;
        for (const auto& [key, field] : {std::pair<std::string_view, std::string*>("# hostname : ", &origin.host),
                                         {"# os release : ", &origin.kernelRelease},
                                         {"# perf version : ", &origin.perfVersion},
                                         {"# arch : ", &origin.architecture},
                                         {"# cpudesc : ", &origin.cpuModel}}) {
            if (line.starts_with(key))
                *field = line.substr(key.size());
        }
    }

    void startSample(const ScriptHeader& header) {
        finishSample();
        const Pid tid = header.tid.value_or(0);
        m_sample = {eventOf(header), m_builder.thread({header.pid.value_or(tid), tid, std::string(header.threadName)}),
                    header.period.value_or(1), header.time, header.cpu};
        if (const std::optional<ScriptFrame> frame = findScriptFrame(header.rest)) {
            m_lone = frameOf(*frame);
            m_frames.emplace_back(&m_lone, false);
        }
    }

    EventId eventOf(const ScriptHeader& header) {
        const auto [known, isNew] = m_events.try_emplace({std::string(header.event), header.period.has_value()});
        if (isNew) {
            Event event{.name = header.event.empty() ? "samples" : std::string(header.event)};
            if (!header.period &&
                eventKeyOf(event).name.find(':') == std::string_view::npos)  // a tracepoint's samples need none
                event.unit = Unit::Samples;
            else if (eventKeyOf(event).name == "cpu-clock" || event.name == offCpuEventName ||
                     event.name == wallTimeEventName || (header.period && weighsNanoseconds(event.name)))
                event.unit = Unit::Time;
            known->second = m_builder.measurements().events.add(std::move(event));
        }
        return known->second;
    }

    Frame frameOf(const ScriptFrame& frame) {
        const bool isUnknown = frame.symbol.empty() || frame.symbol == "[unknown]";
        const bool hasModule = !frame.isInlined && (frame.module != "[unknown]" || isUnknown);
        return {std::string(isUnknown ? "" : frame.symbol), frame.address,
                m_builder.module(hasModule ? frame.module : ""), frame.isInlined};
    }

    // Cached, since the same few lines repeat many times.
    bool addFrame(std::string_view line) {
        auto known = m_frameOfLine.find(line);
        if (known == m_frameOfLine.end()) {
            const std::optional<ScriptFrame> parsed = parseScriptFrame(line);
            if (!parsed)
                return false;
            auto& [text, frame] = m_lines.emplace_back(line, frameOf(*parsed));
            known = m_frameOfLine.emplace(text, &frame).first;
        }
        if (!m_sample)  // `-F ip,sym` prints nothing else
            startSample({});
        if (!std::exchange(m_sample->hasChain, true))
            m_frames.clear();
        m_frames.emplace_back(known->second, known->second->isInlined);
        return true;
    }

    void addFunctions(const Frame& frame, ModuleId module, std::vector<FunctionId>& chain) {
        if (frame.symbol.empty()) {
            chain.push_back(m_builder.unnamedFunction(module));
            return;
        }
        const Module& code = m_builder.measurements().modules[module];
        if (code.hasCode() && !code.isGenerated()) {
            chain.push_back(m_builder.function(module, frame.symbol));
            return;
        }
        // `perf inject` makes a module of each compiled function, and each process has its own perf map.
        for (Function& function : functionsOfJitName(frame.symbol)) {
            if (function.language == SourceLanguage::Native) {
                chain.push_back(m_builder.function(module, function.name));
                continue;
            }
            function.module = m_moduleOfJitFunction.try_emplace(jitIdentityOf(function), module).first->second;
            chain.push_back(m_builder.function(std::move(function)));
        }
    }

    // Inlined frames are printed before their outer function, at its address. perf also marks that function as inlined
    // if its symbol and its DWARF name differ, and then omits the module.
    StackId takeStack() {
        m_locations.clear();
        for (std::size_t first = 0, last = 0; first < m_frames.size(); first = ++last) {
            while (m_frames[last].second && last + 1 < m_frames.size() &&
                   m_frames[last + 1].first->address == m_frames[last].first->address)
                ++last;
            Frame& host = *m_frames[last].first;
            if (first == last && host.alone) {
                m_locations.push_back(*host.alone);
                continue;
            }
            std::vector<FunctionId> chain;
            for (std::size_t index = last + 1; index-- > first;)
                addFunctions(*m_frames[index].first, host.module, chain);
            m_locations.push_back(m_builder.location(chain, host.address));
            if (first == last)
                host.alone = m_locations.back();
        }
        m_frames.clear();
        return m_builder.stack(m_locations);
    }

    void finishSample() {
        if (!m_sample)
            return;
        const Sample sample = *std::exchange(m_sample, std::nullopt);
        if (__builtin_add_overflow(m_total, sample.weight, &m_total))
            throw weightsPastTheLimit();
        Event& event = m_builder.measurements().events[sample.event];
        event.stackKind = sample.hasChain ? StackKind::Text : event.stackKind;
        event.samples.stack.push_back(takeStack());
        event.samples.thread.push_back(sample.thread);
        event.samples.weight.push_back(sample.weight);
        if (sample.time)
            event.samples.time.push_back(*sample.time);
        if (sample.cpu)
            event.samples.cpu.push_back(*sample.cpu);
    }

    ScriptLayout m_layout;
    ImportBuilder m_builder;
    HashMap<std::string, ModuleId> m_moduleOfJitFunction;
    HashMap<std::pair<std::string, bool>, EventId> m_events;  // by name, and whether it prints periods
    std::deque<std::pair<std::string, Frame>> m_lines;        // a deque keeps references valid
    HashMap<std::string_view, Frame*> m_frameOfLine;
    Weight m_total = 0;

    std::optional<Doubtful> m_doubtful;  // the line before
    std::optional<Sample> m_sample;
    Frame m_lone;                                   // from its header
    std::vector<std::pair<Frame*, bool>> m_frames;  // leaf first, and whether each is inlined
    std::vector<LocationId> m_locations;
};

}  // namespace

bool looksLikeScript(Bytes start) {
    return ScriptLayout::of(start).has_value();
}

Recording readScript(Input input, bool keepsInlined, Progress& progress) {
    progress.begin(Progress::Stage::Reading);
    LineReader lines(input, progress);
    ScriptReader reader(ScriptLayout::of(input.bytesAt(0, sniffedSize)).value_or(ScriptLayout()));
    while (const std::optional<std::string_view> line = lines.next()) {
        reader.addLine(bareLine(*line), lines.lineNumber());
        if (lines.lacksLineFeed() && line->starts_with('\t') && !line->ends_with(')'))
            reader.noteCut();
    }
    if (input.endedEarly())
        throw Error(Tr::tr("the compressed data is truncated or corrupt"));
    return std::move(reader).finish(keepsInlined);
}

}  // namespace ember
