#include "core/formats/perf_script/script_lines.h"

#include <charconv>

namespace ember {
namespace {

constexpr std::string_view blanks = " \t";

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

struct Word {
    std::string_view text;
    std::size_t width = 0;  // with the blanks before it
};

Word firstWord(std::string_view text) {
    const std::size_t start = std::min(text.find_first_not_of(blanks), text.size());
    const std::size_t end = std::min(text.find_first_of(blanks, start), text.size());
    return {text.substr(start, end - start), end};
}

template <class Number>
std::optional<Number> numberOf(std::string_view text, int base = 10) {
    Number number{};
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number, base);
    return error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

std::optional<Nanoseconds> timeOf(std::string_view word) {
    const std::size_t dot = word.find('.');
    if (dot == std::string_view::npos || !word.ends_with(':') || word.size() - dot - 2 > maxDecimals)
        return std::nullopt;
    const std::string_view fraction = word.substr(dot + 1, word.size() - dot - 2);
    const auto seconds = numberOf<std::uint32_t>(word.substr(0, dot));
    const auto part = numberOf<Nanoseconds>(fraction);
    if (!seconds || !part)
        return std::nullopt;
    return (*seconds * weightOfOne(9)) + (*part * weightOfOne(static_cast<std::uint8_t>(9 - fraction.size())));
}

bool takeIds(Word word, ScriptHeader& header) {
    const std::size_t slash = word.text.find('/');
    const auto tid = numberOf<Pid>(word.text.substr(slash + 1));
    const auto pid = numberOf<Pid>(word.text.substr(0, slash));
    if (!tid || !pid || (slash == std::string_view::npos && word.width >= periodWidth))
        return false;
    header.tid = tid;
    header.pid = slash == std::string_view::npos ? std::nullopt : pid;
    return true;
}

bool takeCpu(Word word, ScriptHeader& header) {
    if (word.text.size() < 5 || !word.text.starts_with('[') || !word.text.ends_with(']'))
        return false;
    const std::string_view number = word.text.substr(1, word.text.size() - 2);
    header.cpu = number == "-01" ? UINT16_MAX : numberOf<Cpu>(number);
    return header.cpu.has_value();
}

// The fields after the thread's name, each of which may be missing.
ScriptHeader readFields(std::string_view threadName, std::string_view rest) {
    ScriptHeader header{.threadName = threadName};
    const auto take = [&](auto accepts) {
        if (const Word word = firstWord(rest); !word.text.empty() && accepts(word))
            rest.remove_prefix(word.width);
    };
    take([&](Word word) { return takeIds(word, header); });
    take([&](Word word) { return takeCpu(word, header); });
    take([&](Word word) {
        return header.tid && word.text.find_first_not_of("KUHGg") == std::string_view::npos;
    });  // `-F +misc`
    take([&](Word word) { return (header.time = timeOf(word.text)).has_value(); });
    take([&](Word word) {
        const bool isAddress = word.width >= addressWidth && !firstWord(rest.substr(word.width)).text.ends_with(':');
        header.period =
            (header.time || word.width >= periodWidth) && !isAddress ? numberOf<Weight>(word.text) : std::nullopt;
        return header.period.has_value();
    });
    take([&](Word word) {
        if (word.text.size() > 1 && word.text.ends_with(':') && !timeOf(word.text))
            header.event = word.text.substr(0, word.text.size() - 1);
        return !header.event.empty();
    });
    header.rest = rest;
    return header;
}

// How likely it is that a line without a time is a header. 0 means not at all.
int certaintyOf(const ScriptHeader& header) {
    const bool hasNumber = header.tid || header.cpu || header.period;
    const Word next = firstWord(header.rest);
    const bool hasFrame = next.width >= addressWidth && numberOf<std::uint64_t>(next.text, 16);
    if (!header.event.empty() && hasNumber)
        return 3;
    if (hasNumber || !header.event.empty())
        return next.text.empty() || hasFrame ? 2 : 0;
    return hasFrame ? 1 : 0;
}

// The text inside the parenthesis that starts `text`.
std::string_view groupAt(std::string_view text) {
    int depth = 0;
    std::size_t end = 0;
    for (; end < text.size() && (end == 0 || depth > 0); ++end)
        depth += int{text[end] == '('} - int{text[end] == ')'};
    return text.substr(1, end - (depth == 0 ? 2 : 1));
}

// More fields may follow the module, as with `-F +insn`. No blank stands before a C++ function's parameters.
std::size_t moduleStartIn(std::string_view text) {
    std::size_t last = std::string_view::npos;
    for (std::size_t open = text.find('('); open != std::string_view::npos; open = text.find('(', open + 1)) {
        if (open > 0 && text[open - 1] != ' ')
            continue;
        const std::string_view group = groupAt(text.substr(open));
        if (group.starts_with('/') || (group.starts_with('[') && group.ends_with(']')) || group == "inlined")
            return open;
        open += group.size();
        last = open + 2 == text.size() && text.ends_with(')') ? open - group.size() : std::string_view::npos;
    }
    return last;
}

}  // namespace

std::optional<ScriptFrame> parseScriptFrame(std::string_view line) {
    const Word word = firstWord(line);
    const auto address = numberOf<std::uint64_t>(word.text, 16);
    if (!address)
        return std::nullopt;
    ScriptFrame frame{*address, trimmed(line.substr(word.width))};
    if (const std::size_t open = moduleStartIn(frame.symbol); open != std::string_view::npos) {
        frame.module = groupAt(frame.symbol.substr(open));
        frame.symbol = trimmed(frame.symbol.substr(0, open));
    }
    for (std::string_view* text : {&frame.symbol, &frame.module}) {
        if (const std::size_t plus = text->rfind("+0x");
            plus != std::string_view::npos && numberOf<std::uint64_t>(text->substr(plus + 3), 16))
            *text = text->substr(0, plus);
    }
    frame.isInlined = frame.module == "inlined";
    return frame;
}

// A thread's name may contain anything, so each possible end is tried. A time is the surest sign that the fields have
// started, then an event, then an id.
std::optional<ScriptHeader> parseScriptHeader(std::string_view line) {
    constexpr std::size_t longestName = 64;
    std::optional<ScriptHeader> best;
    for (std::size_t end = 0; end < line.size() && trimmed(line.substr(0, end)).size() <= longestName;
         end += firstWord(line.substr(end)).width) {
        const ScriptHeader header = readFields(trimmed(line.substr(0, end)), line.substr(end));
        if (header.time)
            return header;
        if (certaintyOf(header) > (best ? certaintyOf(*best) : 0))
            best = header;
    }
    return best;
}

std::optional<ScriptFrame> findScriptFrame(std::string_view rest) {
    std::string_view fromAddress;
    for (Word word = firstWord(rest); !word.text.empty(); word = firstWord(rest)) {
        const bool isAddress = word.width >= addressWidth && numberOf<std::uint64_t>(word.text, 16);
        if (isAddress)  // take the last: `-F +addr` prints another before it
            fromAddress = rest;
        rest.remove_prefix(word.width);
    }
    return fromAddress.empty() ? std::nullopt : parseScriptFrame(fromAddress);
}

}  // namespace ember
