// JIT code. A perf map has only names; a jitdump file also has bytes, lines and frame rules,
// and its names become recorded symbols.
#include "core/runtimes/jit_names.h"
#include "core/symbols/jit/hotspot_frames.h"
#include "core/symbols/jit/jit_functions.h"
#include "core/symbols/jit/jit_rules.h"
#include "core/symbols/jit/perf_map.h"
#include "core/symbols/jit/trampoline_rules.h"
#include "core/symbols/sources/symbol_source.h"

namespace ember {
namespace {

class DumpedCode final : public ModuleCode {
public:
    DumpedCode(Module module, JitDump dump, File file)
        : m_module(std::move(module)), m_dump(std::move(dump)), m_file(std::move(file)) {
        for (const JitCode& code : m_dump.code) {
            if (m_dump.codeAt(code.offset) == &code && code.hotSpot.kind != HotSpotCode::Kind::Bytecode)
                m_byAddress[raw(code.start)] = &code;
        }
    }

    CodeFrames framesAt(std::span<const ModuleOffset> offsets, const Progress&) override {
        ModuleNames names(m_module, offsets);
        if (JitDump::isOfHotSpot(m_file)) {
            symbolizeHotSpotCode(m_dump, m_file, {.lines = true}, names);
            return std::move(names).takeFrames();
        }
        JitFunctions functions(names);
        names.lines.resize(offsets.size());
        for (std::size_t index = 0; index < offsets.size(); ++index) {
            const JitCode* code = m_dump.codeAt(offsets[index]);
            if (!code)
                continue;
            names.chains[index] = functions.chainOf(code->name);
            names.lines[index].resize(names.chains[index].size());
            // The line is that of the innermost function.
            if (const JitLine* line = lineAt(*code, raw(offsets[index]) - raw(code->offset)))
                names.lines[index].back() = {names.fromPath(pathOfScript(*line->file)), line->number};
        }
        return std::move(names).takeFrames();
    }

    std::vector<CodePiece> functionAt(ModuleOffset offset) override {
        const JitCode* code = m_dump.codeAt(offset);
        if (!code)
            throw unboundedCode();
        if (code->hotSpot.kind == HotSpotCode::Kind::Bytecode)
            throw Error(Tr::tr("Samples in which this method was interpreted have no machine code."));
        CodePiece piece = blankPiece(m_dump.machine, code->offset, raw(code->start), code->size);
        piece.bytes.resize(m_file.readAt(raw(code->offset), piece.bytes));
        return {std::move(piece)};
    }

    // If several functions had the address over time, this gives the last.
    std::optional<ModuleOffset> offsetOf(std::uint64_t address) const override {
        const auto after = m_byAddress.upper_bound(address);
        if (after == m_byAddress.begin())
            return std::nullopt;
        const auto [start, code] = *std::prev(after);
        return address - start < code->size ? std::optional(ModuleOffset{raw(code->offset) + address - start})
                                            : std::nullopt;
    }

private:
    const JitLine* lineAt(const JitCode& code, std::uint64_t offset) {
        if (std::exchange(m_codeOfLines, &code) != &code)
            m_lines = m_dump.linesOf(code, m_file);
        const auto after = std::ranges::upper_bound(m_lines, offset, {}, &JitLine::offset);
        return after == m_lines.begin() || std::prev(after)->file->empty() ? nullptr : &*std::prev(after);
    }

    Module m_module;
    JitDump m_dump;
    File m_file;
    std::map<std::uint64_t, const JitCode*> m_byAddress;
    const JitCode* m_codeOfLines = nullptr;
    std::vector<JitLine> m_lines;
};

class JitSource final : public SymbolSource {
public:
    using SymbolSource::SymbolSource;

    std::unique_ptr<ModuleCode> openCode(const KernelInfo&, const SearchPaths& paths) const override {
        std::optional<File> file = JitDump::reopen(mapping().jitDump, paths);
        if (JitDump dump = file ? JitDump::read(*file) : JitDump(); !dump.code.empty())
            return std::make_unique<DumpedCode>(module(), std::move(dump), std::move(*file));
        if (JitDump::isNamedLikeOne(module().path))
            return std::make_unique<AbsentCode>(
                Tr::tr("Cannot find %1, which contains the JIT code. Put it in the same directory as the recording.")
                    .arg(recordedPath()));
        const PerfMap map = findMap(paths);
        const Runtime& runtime = runtimeOfLanguage(map.file ? PerfMap::languageOf(*map.file) : SourceLanguage::Native);
        const QString cause = Tr::tr("This is JIT code, and only its symbols were saved. Its lines and instructions "
                                     "need a jitdump file.");
        return std::make_unique<AbsentCode>(
            (cause + ' ' + (runtime.advise ? runtime.advise(RuntimeGap::Lines) : QString())).trimmed());
    }

    std::unique_ptr<FrameRules> openUnwindRules(const Architecture& architecture, const SearchPaths& paths) override {
        if (!JitDump::isNamedLikeOne(module().path)) {
            const bool isRunning = !paths.site().file && paths.site().isThisHost();
            return isRunning ? std::make_unique<TrampolineRules>(mapping().pid, architecture) : nullptr;
        }
        std::optional<File> file = JitDump::reopen(mapping().jitDump, paths);
        return file ? std::make_unique<JitRules>(std::move(*file), architecture) : nullptr;
    }

    void close() override {
        m_version.reset();
        m_hotSpotDump = {};
    }
    bool isStale(const SearchPaths& paths) const override {
        return m_version && *m_version != versionOf(findMap(paths));
    }

protected:
    void nameRecorded(ModuleNames& names, const SymbolContext& context) override {
        const std::optional<File> file = JitDump::reopen(mapping().jitDump, context.paths);
        if (!file || !JitDump::isOfHotSpot(*file)) {
            SymbolSource::nameRecorded(names, context);
            return;
        }
        m_hotSpotDump.readOn(*file);
        symbolizeHotSpotCode(m_hotSpotDump, *file, context.detail, names);
    }

private:
    using Version = std::pair<std::uint64_t, WallTime>;

    static Version versionOf(const PerfMap& map) {
        const FileStamp stamp = map.file ? FileStamp::of(*map.file).value_or(FileStamp()) : FileStamp();
        return {stamp.size, stamp.modified};
    }

    PerfMap findMap(const SearchPaths& paths) const {
        return PerfMap::find(module().path, mapping().pid, paths, mapping().process);
    }

    // The map is read for each call, since it grows while the process runs.
    void name(ModuleNames& names, const SymbolContext& context) override {
        const PerfMap map = findMap(context.paths);
        if (!m_version)
            m_version = versionOf(map);
        map.name(names);
    }

    JitDump m_hotSpotDump;
    std::optional<Version> m_version;  // of the map when the oldest of the names was read
};

}  // namespace

std::unique_ptr<SymbolSource> makeJitSource(const Module& module, const FirstMapping& mapping) {
    return std::make_unique<JitSource>(module, mapping);
}

}  // namespace ember
