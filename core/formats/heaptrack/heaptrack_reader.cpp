#include "core/formats/heaptrack/heaptrack_reader.h"

#include "core/formats/heaptrack/heaptrack_traces.h"
#include "core/formats/import/line_reader.h"
#include "core/heap/heap_tally.h"
#include "core/heap/tick_events.h"
#include "core/jobs/pipeline.h"
#include "core/model/validation.h"

#include <QRegularExpression>

#include <boost/algorithm/string/split.hpp>

namespace ember {
namespace {

constexpr Nanoseconds heaptrackTimeUnit = 1'000'000;

class HeaptrackReader {
public:
    void addBlock(const HeaptrackBlock& block) {
        block.forEachLine([this](std::string_view text, std::uint32_t blockKind) {
            ++m_lineNumber;
            const bool isCall = blockKind != HeaptrackBlock::Line::noCall && !m_isInCommand;
            if (!(isCall ? addCall(text[0], blockKind) : addLine(bareLine(text))))
                noteUnreadLine(m_builder.measurements(), m_lineNumber);
        });
    }

    Recording finish(const LoadOptions& options) && {
        m_now += heaptrackTimeUnit;
        m_tally.advanceTo(m_now);
        for (const BlockKind& kind : m_blockKinds) {
            if (kind.alive > 0)
                m_tally.leak(kind.cell, {kind.size * kind.alive, kind.alive});
        }
        m_tally.flush();
        if (!m_isComplete)
            m_builder.measurements().anomalies.count(Anomaly::Truncated);
        else if (!m_isAttached && !origin().residentSets.empty())
            origin().residentSets.push_back({.time = m_now});

        const ThreadId thread = addThread();
        Table<HeapOwnerId, HeapOwner> owners;
        for (const StackId stack : m_traces.addStacksTo(m_builder))
            owners.add({stack, thread});
        auto [measurements, names] = std::move(m_builder).finish(options.inlineFrames).takeLayers();
        addHeapEvents(measurements, names, std::move(owners), m_ticks, 0, options.workers);
        for (Event& event : measurements.events)
            event.stackKind = StackKind::Text;
        return {std::move(measurements), std::move(names)};
    }

private:
    // The blocks of one size from one trace, which the file does not tell apart. They are numbered from 0.
    struct BlockKind {
        std::uint64_t size = 0;
        std::uint64_t alive = 0;
        HeapCell cell;
    };
    static constexpr std::uint64_t noBlockKind = UINT64_MAX;

    bool addLine(std::string_view text) {
        if (text.empty())
            return true;
        HeaptrackLine line(text);
        if (m_isInCommand && continuesCommand(line)) {
            m_command.append("\n").append(text);
            return true;
        }
        switch (line.kind()) {
        case '+':
        case '-':
            return addCall(line.kind(), line.number().value_or(noBlockKind));
        case 'c':
            return setTime(line);
        case 'R':
            return addResidentSet(line);
        case 's':
        case 'i':
        case 't':
        case 'a':
            return define(line);
        default:
            return readHeader(line);
        }
    }

    bool addCall(char sign, std::uint64_t blockKind) {
        return blockKind < m_blockKinds.size() && (sign == '+' ? allocate(blockKind) : free(blockKind));
    }

    bool allocate(std::uint64_t number) {
        m_lastAllocated = number;
        BlockKind& kind = m_blockKinds[number];
        if (__builtin_add_overflow(m_allocated, kind.size, &m_allocated))
            throw weightsPastTheLimit();
        ++kind.alive;
        m_tally.allocate(kind.cell, kind.size, 1);
        return true;
    }

    bool free(std::uint64_t number) {
        BlockKind& kind = m_blockKinds[number];
        if (kind.alive == 0)
            return false;
        --kind.alive;
        m_tally.free(kind.cell, {kind.size, 1}, number == std::exchange(m_lastAllocated, noBlockKind) ? 1 : 0);
        return true;
    }

    bool setTime(HeaptrackLine& line) {
        const std::optional<std::uint64_t> time = line.number(latestTime / heaptrackTimeUnit / 2);
        m_now = std::max(m_now, time.value_or(0) * heaptrackTimeUnit);
        m_tally.advanceTo(m_now);
        return time.has_value();
    }

    bool addResidentSet(HeaptrackLine& line) {
        const std::optional<std::uint64_t> pages = m_pageSize > 0 ? line.number(UINT64_MAX / m_pageSize) : std::nullopt;
        std::vector<ResidentSet>& sets = origin().residentSets;
        if (pages && (sets.empty() || sets.back().bytes != *pages * m_pageSize))
            sets.push_back({.time = m_now, .bytes = *pages * m_pageSize});
        return pages.has_value();
    }

    bool define(HeaptrackLine& line) {
        constexpr std::uint64_t maxMillions = 100;
        if (++m_definitions > maxMillions * 1'000'000)
            throw Error(
                Tr::tr("it has more names, frames and block sizes than the limit of %1 million").arg(maxMillions));
        if (line.kind() == 's')  // from version 3 on, its length comes first
            return m_traces.addString(m_version < 3 || line.number() ? line.text() : "");
        if (line.kind() == 'i')
            return m_traces.addAddress(line);
        return line.kind() == 't' ? m_traces.addTrace(line) : addBlockKind(line);
    }

    // `a SIZE TRACE`
    bool addBlockKind(HeaptrackLine& line) {
        const std::optional<std::uint64_t> size = line.number();
        const std::optional<std::uint64_t> trace = line.number(m_traces.size());
        const auto owner = HeapOwnerId(trace.value_or(0));
        m_traces.noteAllocationBy(owner);
        m_blockKinds.push_back({.size = size.value_or(0), .cell = HeapCell::of(owner, size.value_or(0))});
        return size && trace;
    }

    bool readHeader(HeaptrackLine& line) {
        switch (line.kind()) {
        case 'v':
            readVersion(line);
            return true;
        case 'X':
            m_command = line.text();
            m_isInCommand = m_pageSize == 0;
            return true;
        case 'I':
            m_pageSize = line.number().value_or(0);
            m_isInCommand = false;
            return m_pageSize > 0;
        case 'A':
            m_isAttached = true;
            return true;
        case '#':
            m_isComplete |= line.text().starts_with("strings: ");
            return true;
        default:
            return line.kind() == 'S';  // a pattern of leaks to suppress
        }
    }

    // `v RELEASE VERSION`
    void readVersion(HeaptrackLine& line) {
        constexpr std::uint64_t newestVersion = 3;
        if (m_version != 0)
            throw Error(Tr::tr("it contains several heaptrack files; open them separately, or merge them"));
        const std::uint64_t release = line.number().value_or(0);
        m_version = line.number().value_or(0);
        if (m_version == 0 || m_version > newestVersion) {
            throw Error(Tr::tr("it has version %1 of heaptrack’s file format; versions 1 to %2 are supported")
                            .arg(m_version)
                            .arg(newestVersion));
        }
        origin().perfVersion = QString("heaptrack %1.%2.%3")
                                   .arg(release >> 16U)
                                   .arg((release >> 8U) & 0xffU)
                                   .arg(release & 0xffU)
                                   .toStdString();
    }

    // Line feeds in the program's arguments are not escaped. The page size follows them.
    bool continuesCommand(HeaptrackLine line) const {
        constexpr std::size_t longestCommand = 8192;
        return m_command.size() < longestCommand && (line.kind() != 'I' || !line.number());
    }

    // The file has neither threads nor the bounds of the command's words.
    ThreadId addThread() {
        Thread thread;
        if (!m_command.empty()) {
            origin().commandLine = {m_command};
            boost::split(thread.commandLine, m_command, [](char character) { return character == ' '; });
            thread.name = Path(thread.commandLine.front()).filename();
        }
        return m_builder.thread(std::move(thread));
    }

    Origin& origin() { return m_builder.measurements().origin; }

    std::uint64_t m_lineNumber = 0;
    ImportBuilder m_builder;
    HeaptrackTraces m_traces;
    std::vector<BlockKind, HugePageAllocator<BlockKind>> m_blockKinds;
    std::uint64_t m_definitions = 0;

    std::vector<HeapTick> m_ticks;
    HeapTally m_tally{MemoryKind::Heap, [this](const HeapTick& tick) { m_ticks.push_back(tick); }};
    Nanoseconds m_now = 0;
    Weight m_allocated = 0;
    std::uint64_t m_lastAllocated = noBlockKind;

    std::uint64_t m_version = 0;
    std::uint64_t m_pageSize = 0;
    std::string m_command;
    bool m_isInCommand = false;
    bool m_isAttached = false;
    bool m_isComplete = false;
};

}  // namespace

// Raw data goes on with the program's path, in a line `x`.
bool looksLikeHeaptrack(Bytes start) {
    static const QRegularExpression version(R"(\Av [0-9a-f]{5,}( [0-9a-f]+)?[ \t\r]*\n(?!x ))");
    return QString::fromLatin1(QByteArrayView(withoutByteOrderMark(asText(start)).substr(0, 64))).contains(version);
}

Recording readHeaptrack(Input input, const LoadOptions& options, Progress& progress) {
    progress.begin(Progress::Stage::Reading);
    LineReader lines(input, progress);
    HeaptrackReader reader;
    // The last line is left out if it was cut, since it may still look valid, with a wrong number.
    const auto produce = [&]() -> std::optional<std::string> {
        std::string text = lines.nextLines();
        return text.empty() ? std::nullopt : std::optional(std::move(text));
    };
    Pipeline<std::string, HeaptrackBlock>::run(
        options.workers, {produce, [] { return [](std::string text) { return HeaptrackBlock(std::move(text)); }; },
                          [&](const HeaptrackBlock& block) { reader.addBlock(block); }});
    return std::move(reader).finish(options);
}

}  // namespace ember
