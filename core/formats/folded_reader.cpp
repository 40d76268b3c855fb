#include "core/formats/folded_reader.h"

#include "core/formats/import_builder.h"
#include "core/formats/line_reader.h"
#include "core/present/plain_text.h"

#include <charconv>
#include <cmath>
#include <deque>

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

// A long double holds every whole number of 64 bits exactly.
using Count = long double;
constexpr Count countLimit = 0x1p64L;

std::optional<Count> parseCount(std::string_view text) {
    Weight whole = 0;
    if (const auto [end, error] = std::from_chars(text.begin(), text.end(), whole); end == text.end())
        return error == std::errc() ? Count(whole) : countLimit;
    double number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end() ? std::optional<Count>(number) : std::nullopt;
}

// As many as the counts have, as far as their sum leaves room.
std::uint8_t decimalsFor(std::span<const Count> counts, Count total) {
    std::uint8_t decimals = 0;
    for (const Count count : counts) {
        const auto isWhole = [&] {
            const Count scaled = count * weightOfOne(decimals);
            return std::abs(scaled - std::round(scaled)) <= scaled * 1e-15L;
        };
        while (!isWhole() && decimals < maxDecimals && total * weightOfOne(decimals + 1) < countLimit / 2)
            ++decimals;
    }
    return decimals;
}

QString excerptOf(std::string_view text) {
    constexpr std::size_t size = 40;
    return text.size() <= size ? printable(text) : QChar(u'…') + printable(text.substr(text.size() - size));
}

class FoldedBuilder {
public:
    void addLine(std::string_view line, std::uint64_t number) {
        const std::optional<Fields> fields = splitOffCount(line);
        const std::optional<Count> count = fields ? parseCount(fields->count) : std::nullopt;
        if (line.find('\r') != std::string_view::npos || line.find('\0') != std::string_view::npos) {
            skip(number, Tr::tr("line %1 holds a NUL byte, or a carriage return without a line feed").arg(number));
            return;
        }
        if (!count) {
            skip(number, Tr::tr("line %1 does not end in a count of samples: “%2”").arg(number).arg(excerptOf(line)));
            return;
        }
        m_total += *count;
        if (m_total >= countLimit)
            throw Error(Tr::tr("the counts up to line %1 add up to 2^64 or more, which is the limit").arg(number));

        if (m_alwaysTwoCounts) {
            const std::optional<Fields> inner = splitOffCount(fields->stack);
            m_alwaysTwoCounts = inner && parseCount(inner->count);
        }
        m_samples.stack.push_back(stackOf(trimEnd(fields->stack, ";")));
        m_counts.push_back(*count);
    }

    Recording finish() && {
        if (m_samples.size() == 0)
            throw Error(m_firstFault.isEmpty() ? Tr::tr("it holds no stacks") : m_firstFault);
        if (m_alwaysTwoCounts)
            throw Error(Tr::tr("every line ends in two counts, as in a comparison; open one side of it, or end each "
                               "stack with “;” if its last frame ends in a number"));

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

    // Fractions cannot be numbers of samples.
    Event takeEvent() {
        const std::uint8_t decimals = decimalsFor(m_counts, m_total);
        for (const Count count : m_counts)
            m_samples.weight.push_back(static_cast<Weight>(std::round(count * weightOfOne(decimals))));
        if (decimals == 0)
            m_samples.count = m_samples.weight;
        return {.name = "samples",
                .unit = Unit::Samples,
                .decimals = decimals,
                .stackKind = StackKind::Text,
                .isSummed = decimals > 0,
                .samples = std::move(m_samples)};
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

    std::deque<std::string> m_frameNames;  // by location; they never move, so the map's keys stay valid
    HashMap<std::string_view, LocationId> m_locations;
    PrefixTreeBuilder<StackId, LocationId> m_stacks;
    std::string m_previous;
    std::vector<Prefix> m_prefixes{{0, StackId::Empty}};  // of m_previous
    SampleTable m_samples;
    std::vector<Count> m_counts;
    Count m_total = 0;
    Measurements m_measurements;
    QString m_firstFault;
    bool m_alwaysTwoCounts = true;
};

}  // namespace

bool looksLikeFolded(Bytes start) {
    std::string_view text = asText(start);
    if (text.find('\0') != std::string_view::npos)
        return false;
    // One sound line is enough. The reader then names the others by number, which helps more than "not a profile".
    bool hasContent = false;
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
        const std::string_view line = contentOf(text.substr(0, end));
        if (splitOffCount(line) && (!hasContent || line.find(';') != std::string_view::npos))
            return true;
        hasContent = hasContent || !line.empty();
        text.remove_prefix(end + 1);
    }
    const std::string_view unfinished = contentOf(text);
    return !hasContent &&
           (unfinished.empty() || unfinished.find(';') != std::string_view::npos || splitOffCount(unfinished));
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
        throw Error(Tr::tr("its compressed data is cut short or damaged"));
    return std::move(builder).finish();
}

}  // namespace ember
