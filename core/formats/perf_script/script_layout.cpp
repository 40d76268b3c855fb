#include "core/formats/perf_script/script_layout.h"

#include "core/formats/import/line_reader.h"

#include <map>

namespace ember {
namespace {

// A tab, and an address that is padded as only perf does.
bool isPerfsFrame(std::string_view line) {
    const std::size_t start = line.find_first_not_of(' ', 1);
    return line.starts_with('\t') && line.size() >= addressWidth && start < addressWidth &&
           std::min(line.find_first_not_of("0123456789abcdef", start), line.size()) == addressWidth &&
           (line.size() == addressWidth || line[addressWidth] == ' ');
}

// Any table has numbers after wide gaps, but only a frame has its symbol one blank after the address.
bool endsInFrame(const ScriptHeader& header) {
    const std::optional<ScriptFrame> frame = findScriptFrame(header.rest);
    if (!frame || frame->symbol.empty())
        return frame && (!frame->module.empty() || frame->address > 0xfff);
    return !header.rest.substr(0, frame->symbol.data() - header.rest.data()).ends_with("  ");
}

// perf prints microseconds or nanoseconds.
bool hasPerfsTime(std::string_view line, const ScriptHeader& header) {
    const std::size_t dot = line.rfind('.', header.event.data() - line.data());
    const std::size_t decimals = line.find(':', dot) - dot - 1;
    return decimals == 6 || decimals == 9;
}

bool mayBeSample(std::string_view line, const ScriptHeader& header) {
    if (header.threadName.find(';') != std::string_view::npos && !header.isCertain())
        return false;
    // A folded stack's count can look like an address.
    if (endsInFrame(header))
        return line.starts_with(' ') || !findScriptFrame(header.rest)->symbol.empty() || !header.event.empty();
    if (header.event.empty())
        return header.tid && header.time && header.rest.empty();
    const bool isTracepoint = header.event.find(':') != std::string_view::npos;
    return header.isCertain() ||
           ((header.tid || header.time || header.period) && (header.rest.empty() || isTracepoint));
}

}  // namespace

ScriptLayout ScriptLayout::of(const ScriptHeader& header) {
    return {!header.threadName.empty(), header.tid.has_value(), header.time.has_value(), !header.event.empty()};
}

// One line that only perf writes is enough. Without one, half of the lines must be samples.
std::optional<ScriptLayout> ScriptLayout::of(Bytes start) {
    const std::vector<std::string_view> lines = contentLinesOf(start);
    std::map<ScriptLayout, std::size_t> votes;
    std::size_t known = 0;
    bool isSure = false;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::string_view line = lines[index];
        const std::optional<ScriptHeader> header = line.starts_with('\t') ? std::nullopt : parseScriptHeader(line);
        const bool hasChain = index + 1 < lines.size() && isPerfsFrame(lines[index + 1]);
        isSure = isSure || isPerfsFrame(line) || (header && header->isCertain() && hasPerfsTime(line, *header));
        if (header && (hasChain || mayBeSample(line, *header))) {
            votes[of(*header)] += hasChain || header->isCertain() || endsInFrame(*header) ? lines.size() : 1;
            ++known;
        } else if (const std::optional<ScriptFrame> frame = parseScriptFrame(line); frame && !frame->module.empty()) {
            ++known;
        }
    }
    if (!isSure && (votes.empty() || 2 * known < lines.size()))
        return std::nullopt;
    if (votes.size() > 1)  // frames whose tab became blanks read as samples without any field
        votes.erase(ScriptLayout());
    const auto usual = std::ranges::max_element(votes, {}, [](const auto& entry) { return entry.second; });
    return usual == votes.end() ? ScriptLayout() : usual->first;
}

bool ScriptLayout::fits(const ScriptHeader& header) const {
    if (header.isCertain() || endsInFrame(header))
        return true;
    ScriptLayout own = of(header);
    own.hasName = hasTime ? hasName : own.hasName;  // a name may be empty
    return own == *this;
}

bool isPastedFrame(std::string_view line) {
    const std::optional<ScriptFrame> frame = parseScriptFrame(line);
    return frame && (frame->module.starts_with('/') || frame->module.starts_with('[') || frame->isInlined ||
                     line.starts_with(' ') || frame->address > 0xfffff ||
                     (frame->address > 0xfff && frame->symbol.find(' ') == std::string_view::npos));
}

bool isAfterChain(std::string_view line) {
    constexpr std::array starts{" ilen: ", " insn: ", " ABI:", " 0x", " IPC: ", "|"};
    return std::ranges::any_of(starts, [&](const char* start) { return line.starts_with(start); });
}

}  // namespace ember
