#include "core/symbols/jit/hotspot_frames.h"

#include "core/runtimes/jit_names.h"
#include "core/runtimes/jvm.h"

namespace ember {
namespace {

// Only an installed jar stays in the path, so that the user's own sources are found from their package's root.
std::string javaSourceOf(std::string_view written) {
    const std::size_t end = written.rfind(jarSeparator);
    if (end == std::string_view::npos)
        return std::string(written);
    const std::string jar = installedJarAt(written.substr(0, end));
    return (jar.empty() ? jar : jar + '/') + std::string(written.substr(end + jarSeparator.size()));
}

// Reads the inline chains of one compiled method, for ascending offsets.
class ScopeCursor {
public:
    ScopeCursor(std::string record, std::endian order) : m_record(std::move(record)), m_order(order) {}

    // Caller first. Past the last scope there is only the method itself, at no known bytecode.
    std::span<const HotSpotFrame> chainAt(std::uint64_t offset) {
        try {
            while (m_end <= offset && m_position < m_record.size())
                readScope();
        } catch (const ReadError&) {
            m_position = m_record.size();
            m_end = 0;
        }
        if (m_end <= offset && !m_chain.empty())
            m_chain = {{m_chain.front().method, noBytecode}};
        return m_chain;
    }

    static constexpr std::uint32_t noBytecode = UINT32_MAX;

private:
    void readScope() {
        ByteReader scope = ByteReader(asBytes(m_record), m_order).ahead(m_position, "scope");
        m_end = scope.u32("end of the scope");
        m_chain.resize(std::min<std::size_t>(scope.u16("shared frames"), m_chain.size()));
        for (std::uint16_t left = scope.u16("added frames"); left > 0; --left)
            m_chain.push_back({scope.u64("method"), scope.u32("bytecode index")});
        m_position = m_record.size() - scope.left();
    }

    std::string m_record;
    std::endian m_order;
    std::size_t m_position = sizeof(HotSpotCode);
    std::uint64_t m_end = 0;
    std::vector<HotSpotFrame> m_chain;
};

class HotSpotSymbolizer {
public:
    HotSpotSymbolizer(const JitDump& dump, const File& file, DebugDetail detail, ModuleNames& names)
        : m_dump(dump), m_file(file), m_detail(detail), m_names(names) {}

    void symbolize(std::size_t index) {
        const JitCode* code = m_dump.codeAt(m_names.offsets[index]);
        if (!code)
            return;
        const std::uint64_t offset = raw(m_names.offsets[index]) - raw(code->offset);
        if (code->hotSpot.kind != HotSpotCode::Kind::Compiled) {
            addFrame(index, code, offset);
            return;
        }
        if (code != m_codeOfScopes || offset < m_lastOffset)
            m_scopes.emplace(m_dump.hotSpotRecordOf(*code, m_file), m_dump.order);
        m_codeOfScopes = code;
        m_lastOffset = offset;
        const std::span<const HotSpotFrame> chain = m_scopes->chainAt(offset);
        // A method that the JVM has made up for a method handle belongs to no class.
        const JitCode* host = chain.empty() ? nullptr : m_dump.codeOfIndex(chain.front().method);
        addFrame(index, host ? host : code, host ? chain.front().bytecodeIndex : ScopeCursor::noBytecode);
        for (std::size_t level = 1; m_detail.inlineFrames && level < chain.size(); ++level)
            addFrame(index, m_dump.codeOfIndex(chain[level].method), chain[level].bytecodeIndex);
    }

private:
    struct Method {
        FunctionId function{};
        std::vector<JitLine> lines;
        std::string file;
    };

    Method readMethod(const JitCode* code) {
        if (!code)
            return {m_names.fromText("[unknown Java method]")};
        std::vector<JitLine> lines = m_dump.linesOf(*code, m_file);
        Function function = code->hotSpot.kind == HotSpotCode::Kind::Stub ? Function{"JVM:" + code->name}
                                                                          : functionsOfJitName(code->name).front();
        function.language = SourceLanguage::Java;
        if (!lines.empty()) {
            function.file = javaSourceOf(*lines.front().file);
            function.line = std::ranges::min(lines, {}, &JitLine::number).number;
        }
        return {m_names.fromFunction(function, jitIdentityOf(function)), std::move(lines), function.file};
    }

    void addFrame(std::size_t index, const JitCode* code, std::uint64_t bytecodeIndex) {
        const auto [entry, isNew] = m_methods.try_emplace(code);
        const auto& [function, lines, file] = isNew ? entry->second = readMethod(code) : entry->second;
        m_names.chains[index].push_back(function);
        if (!m_detail.lines)
            return;
        const auto after = std::ranges::upper_bound(lines, bytecodeIndex, {}, &JitLine::offset);
        const bool isKnown = after != lines.begin() && bytecodeIndex != ScopeCursor::noBytecode;
        m_names.lines[index].push_back(isKnown ? FileLine{m_names.fromPath(file), std::prev(after)->number}
                                               : FileLine());
    }

    const JitDump& m_dump;
    const File& m_file;
    DebugDetail m_detail;
    ModuleNames& m_names;
    HashMap<const JitCode*, Method> m_methods;
    const JitCode* m_codeOfScopes = nullptr;
    std::uint64_t m_lastOffset = 0;
    std::optional<ScopeCursor> m_scopes;
};

}  // namespace

void symbolizeHotSpotCode(const JitDump& dump, const File& file, DebugDetail detail, ModuleNames& names) {
    if (detail.lines)
        names.lines.resize(names.offsets.size());
    HotSpotSymbolizer symbolizer(dump, file, detail, names);
    for (std::size_t index = 0; index < names.offsets.size(); ++index)
        symbolizer.symbolize(index);
}

}  // namespace ember
