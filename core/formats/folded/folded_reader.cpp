#include "core/formats/folded/folded_reader.h"

#include "core/formats/import/fractional_weights.h"
#include "core/formats/import/import_builder.h"
#include "core/formats/import/line_reader.h"
#include "core/table/plain_text.h"

#include <QRegularExpression>

#include <charconv>
#include <deque>
#include <ranges>

namespace ember {
namespace {

constexpr std::string_view blanksOrReturn = " \t\r";
constexpr std::string_view decimalDigits = "0123456789";

std::string_view trimEnd(std::string_view text, std::string_view unwanted = blanksOrReturn) {
    return text.substr(0, text.find_last_not_of(unwanted) + 1);
}

// Empty for a blank line or a comment.
std::string_view contentOf(std::string_view line) {
    line = bareLine(line);
    return isComment(line) ? std::string_view() : line;
}

struct Fields {
    std::string_view stack;
    std::string_view count;
};

// Nothing unless the line's last word starts as a number does.
std::optional<Fields> splitOffCount(std::string_view line) {
    const std::size_t gap = line.find_last_of(blanksOrReturn);
    if (gap == std::string_view::npos || decimalDigits.find(line[gap + 1]) == std::string_view::npos)
        return std::nullopt;
    const std::string_view stack = trimEnd(line.substr(0, gap));
    return Fields{stack.substr(std::min(stack.find_first_not_of(blanksOrReturn), stack.size())), line.substr(gap + 1)};
}

std::optional<StatedWeight> parseCount(std::string_view text) {
    Weight whole = 0;
    if (const auto [end, error] = std::from_chars(text.begin(), text.end(), whole); end == text.end())
        return error == std::errc() ? StatedWeight(whole) : statedWeightLimit;
    double number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end() ? std::optional<StatedWeight>(number) : std::nullopt;
}

// `parse`, `f(int, char) const`, `parse (app.py:3)` or `operator new`, but not a sentence, a key or a number.
bool looksLikeFunction(std::string_view frame) {
    static const QRegularExpression brackets(R"(\s*(\((?:[^()]++|(?1))*\)|<(?:[^<>]++|(?1))*>|\[[^]]*\]|\{[^}]*\}))");
    static const QRegularExpression name(R"(^\s*(?!\d+[-/:.]\d)(\S*operator.*|\S*[^\s:=,]( const)?|)$)");
    const QString text = QString::fromUtf8(frame);
    return std::ranges::any_of(text, [](QChar character) { return character.isLetter(); }) &&
           QString(text).remove(brackets).contains(name);
}

// In prose a blank follows a semicolon. A terminal's colours have semicolons too.
bool looksLikeCallers(std::string_view stack) {
    static const QRegularExpression tight(R"(;(\S|$))");
    static const QRegularExpression logged(R"(\x1b\[|^\[?(\d{4}-\d\d-\d\d|\d\d:\d\d:\d\d)[^;]*\s|^[\d\s.,;-]*$)");
    const QString text = QString::fromUtf8(stack);
    if (!text.contains(';') || text.contains(logged))
        return false;
    return text.contains(tight) || std::ranges::all_of(text.split(';'), [](const QString& frame) {
               return looksLikeFunction(frame.toStdString());
           });
}

// The stack before a line's last number, even a malformed one, which the reader then reports. Empty for other lines.
std::string_view stackBeforeNumber(std::string_view line) {
    const std::size_t gap = line.find_last_of(blanksOrReturn);
    const std::string_view word = line.substr(gap + 1);
    const bool isNumber =
        word.find_first_of(decimalDigits) < 2 && word.find_first_not_of("0123456789.,'_+-eE") == std::string_view::npos;
    return gap != std::string_view::npos && isNumber ? trimEnd(line.substr(0, gap)) : std::string_view();
}

// Such as `Total samples: 8`, which is not a stack with a count. py-spy's `thread (7): worker 3` is one.
bool isMessage(std::string_view stack) {
    return stack.find(';') == std::string_view::npos && !stack.starts_with("thread (") &&
           (stack.ends_with(':') || stack.find(": ") != std::string_view::npos);
}

QString excerptOf(std::string_view text) {
    constexpr std::size_t size = 40;
    return text.size() <= size ? printable(text) : QChar(u'…') + printable(text.substr(text.size() - size));
}

class FoldedBuilder {
public:
    void addLine(std::string_view line, std::uint64_t number) {
        const std::optional<Fields> fields = splitOffCount(line);
        const std::optional<StatedWeight> count = fields ? parseCount(fields->count) : std::nullopt;
        if (line.find('\r') != std::string_view::npos || line.find('\0') != std::string_view::npos) {
            skip(number, Tr::tr("line %1 contains a NUL byte, or a carriage return without a line feed").arg(number));
            return;
        }
        if (!count || isMessage(fields->stack)) {
            skip(number, Tr::tr("line %1 does not end with a sample count: “%2”").arg(number).arg(excerptOf(line)));
            return;
        }
        m_total += *count;
        if (m_total >= statedWeightLimit)
            throw Error(Tr::tr("the sum of the counts reaches the limit of 2^64 at line %1").arg(number));

        if (m_alwaysTwoCounts) {
            const std::optional<Fields> inner = splitOffCount(fields->stack);
            m_alwaysTwoCounts = inner && parseCount(inner->count);
        }
        m_samples.stack.push_back(stackOf(trimEnd(fields->stack, ";")));
        m_counts.push_back(*count);
    }

    Recording finish() && {
        if (m_samples.size() == 0)
            throw Error(m_firstFault.isEmpty() ? Tr::tr("no call stacks were found") : m_firstFault);
        if (m_alwaysTwoCounts)
            throw Error(Tr::tr("every line ends with two counts, as in differential folded stacks; open one of the two "
                               "original profiles, or append “;” to each stack whose last frame ends with a number"));

        Measurements measurements = std::move(m_measurements);
        Names names;
        const ModuleId module = measurements.modules.add({.kind = ModuleKind::Text});
        names.symbolStatus.add(SymbolStatus::Found);
        for (std::string& name : m_frameNames) {
            const FunctionId function = names.functions.add({.name = std::move(name), .module = module});
            names.chains.add({&function, 1});
            measurements.locations.add({module, ModuleOffset{raw(function)}});
        }
        m_samples.thread.resize(m_samples.size(), measurements.threads.add({}));
        measurements.events.add(takeEvent());
        measurements.stacks = std::move(m_stacks).finish();
        return {std::move(measurements), std::move(names)};
    }

private:
    struct Prefix {
        std::size_t size;  // of its text, with the semicolon after it
        StackId stack;
    };

    void skip(std::uint64_t number, const QString& fault) {
        noteUnreadLine(m_measurements, number);
        if (m_firstFault.isEmpty())
            m_firstFault = fault;
    }

    // Fractional weights cannot be sample counts.
    Event takeEvent() {
        Event event{
            .name = "samples", .unit = Unit::Samples, .stackKind = StackKind::Text, .samples = std::move(m_samples)};
        setWeights(event, m_counts);
        event.isSummed = event.decimals > 0;
        if (!event.isSummed)
            event.samples.count = event.samples.weight;
        return event;
    }

    // Lines are usually sorted, so most of a stack's frames are those of the line before, and need no lookup.
    StackId stackOf(std::string_view text) {
        const auto shared = static_cast<std::size_t>(std::ranges::mismatch(text, m_previous).in1 - text.begin());
        while (m_prefixes.back().size > shared)
            m_prefixes.pop_back();
        while (m_prefixes.back().size <= text.size()) {
            const auto [start, caller] = m_prefixes.back();
            const std::string_view frame = text.substr(start, text.find(';', start) - start);
            m_prefixes.push_back({start + frame.size() + 1, m_stacks.child(caller, locationOf(frame))});
        }
        m_previous = text;
        return m_prefixes.back().stack;
    }

    LocationId locationOf(std::string_view frame) {
        if (frame.empty())
            frame = "[unknown]";
        if (const auto known = m_locations.find(frame); known != m_locations.end())
            return known->second;
        const auto location = LocationId(m_frameNames.size());
        m_locations.emplace(m_frameNames.emplace_back(frame), location);
        return location;
    }

    std::deque<std::string> m_frameNames;  // by location; a deque keeps the map's keys valid
    HashMap<std::string_view, LocationId> m_locations;
    PrefixTreeBuilder<StackId, LocationId> m_stacks;
    std::string m_previous;
    std::vector<Prefix> m_prefixes{{0, StackId::Empty}};  // of m_previous
    SampleTable m_samples;
    std::vector<StatedWeight> m_counts;
    StatedWeight m_total = 0;
    Measurements m_measurements;
    QString m_firstFault;
    bool m_alwaysTwoCounts = true;
};

}  // namespace

// Any log has lines that end in a number, so require most lines to be stacks. The reader reports the others.
bool looksLikeFolded(Bytes start) {
    constexpr std::size_t enoughLines = 200;
    std::vector<std::string_view> lines = contentLinesOf(start);
    if (lines.empty())
        return asText(start).find('\0') == std::string_view::npos;
    if (start.size() >= sniffedSize) {  // the last line may be incomplete
        if (lines.size() == 1)
            return looksLikeCallers(lines.front());
        lines.pop_back();
    }
    std::size_t deep = 0;
    std::size_t flat = 0;
    std::size_t other = 0;
    for (const std::string_view line : lines | std::views::take(enoughLines)) {
        const std::string_view stack = stackBeforeNumber(line);
        if (looksLikeCallers(stack))
            ++deep;
        else if (stack.find(';') == std::string_view::npos && looksLikeFunction(stack))
            ++flat;
        else
            ++other;
    }
    return deep > 0 ? deep + flat >= other : flat >= 2 * other;
}

Recording readFolded(Input input, Progress& progress) {
    progress.begin(Progress::Stage::Reading);
    LineReader lines(input, progress);
    FoldedBuilder builder;
    while (const std::optional<std::string_view> line = lines.next()) {
        if (input.endedEarly())
            break;
        if (const std::string_view content = contentOf(*line); !content.empty())
            builder.addLine(content, lines.lineNumber());
    }
    if (input.endedEarly())
        throw Error(Tr::tr("the compressed data is truncated or corrupt"));
    return std::move(builder).finish();
}

}  // namespace ember
