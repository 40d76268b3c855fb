#include "core/symbols/jit/v8_lines.h"

#include "core/symbols/jit/jitdump.h"

namespace ember {

// `JS:*parse /srv/app.js:10:5`
void V8Lines::note(std::string_view codeName) {
    const std::size_t space = std::min({codeName.find(" /"), codeName.find(" file:"), codeName.find(" node:")});
    if (space == std::string_view::npos)
        return;
    std::string_view script = codeName.substr(space + 1);
    script = script.substr(0, script.find_last_not_of(":0123456789") + 1);
    m_scriptsOfLength[script.size()].emplace(script);
}

// Node 20 and 22 write a script's name from memory that they have freed. Its length is right, and so is what follows
// the allocator's links, unless the memory was used again. Empty if that fits no script, or several.
std::string_view V8Lines::scriptWrittenAs(std::string_view written) const {
    const auto found = m_scriptsOfLength.find(written.size());
    if (found == m_scriptsOfLength.end())
        return {};
    const auto& scripts = found->second;
    if (const auto intact = scripts.find(written); intact != scripts.end())
        return *intact;
    const std::string_view tail = written.substr(std::min<std::size_t>(written.size(), 16));
    const auto fits = [&](const std::string& script) { return scripts.size() == 1 || script.ends_with(tail); };
    return std::ranges::count_if(scripts, fits) == 1 ? std::string_view(*std::ranges::find_if(scripts, fits))
                                                     : std::string_view();
}

std::vector<JitLine> V8Lines::read(ByteReader entries, const JitCode& code) const {
    // For its baseline tier, V8 gives offsets in the byte code as if they were addresses.
    if (code.name.find(":^") == code.name.find(':'))
        return {};
    // It adds the size of the ELF header that `perf inject` once put before the code.
    const std::uint64_t start = raw(code.start) + 0x40;
    constexpr std::size_t fieldsSize = 16;
    std::vector<JitLine> lines;
    std::string_view lastWritten;
    auto script = std::make_shared<const std::string>();
    while (entries.left() > fieldsSize) {
        const std::uint64_t offset = entries.u64("address") - start;
        const std::uint32_t number = entries.u32("line");
        entries.skip(4, "column");

        // A damaged name may hold NULs, so it ends at the one before the next entry, or before the padding.
        const std::string_view rest = asText(entries.rest());
        std::size_t end = rest.find('\0');
        while (end < rest.size() && end + fieldsSize < rest.size() &&
               entries.ahead(end + 1, "name").u64("address") - start > code.size)
            end = rest.find('\0', end + 1);
        if (end >= rest.size() || end + fieldsSize >= rest.size())
            end = rest.find_last_not_of('\0') + 1;
        if (const std::string_view written = rest.substr(0, end); std::exchange(lastWritten, written) != written)
            script = std::make_shared<const std::string>(scriptWrittenAs(written));
        entries.skip(std::min(end + 1, rest.size()), "name");
        lines.push_back({offset, number, script});
    }
    return lines;
}

}  // namespace ember
