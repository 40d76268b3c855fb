#include "core/symbols/sources/elf_source.h"

#include "core/symbols/elf/elf_variables.h"
#include "core/symbols/truncated_files.h"

#include <gelf.h>

namespace ember {
namespace {

class ElfCode final : public ModuleCode {
public:
    ElfCode(Module module, ModuleFiles files, const SearchPaths& paths)
        : m_module(std::move(module)),
          m_files(std::move(files)),
          m_symbols(m_files),
          m_symbolizer(m_module, m_files, m_symbols, paths, {.lines = true}),
          m_writeTimes(m_files.writeTimes()),
          m_site(paths.site()),
          m_usesDebuginfod(paths.search().usesDebuginfod) {}

    CodeFrames framesAt(std::span<const ModuleOffset> offsets, const Progress& progress) override {
        ModuleNames names(m_module, offsets);
        m_symbolizer.name(names, progress);
        return std::move(names).takeFrames();
    }

    std::vector<CodePiece> functionAt(ModuleOffset offset) override {
        if (!m_files.binary) {
            throw Error(Tr::tr("Only the debug file for %1 was found, and it contains no code. Add the binary’s "
                               "directory to the symbol directories.")
                            .arg(QString::fromStdString(m_module.path)));
        }
        const std::optional<ElfAddress> address = m_files.addressOf(offset);
        std::vector<CodePiece> pieces;
        for (const Symbol& part : address ? m_symbolizer.partsAt(*address) : std::vector<Symbol>()) {
            const Bytes rest = m_files.binary->bytesFrom(ElfAddress{part.start});
            const std::optional<ModuleOffset> start = offsetOf(part.start);
            if (!start || rest.empty())
                continue;
            CodePiece piece = blankPiece(m_files.binary->machine(), *start, part.start,
                                         std::min<std::uint64_t>(part.end - part.start, rest.size()));
            std::ranges::copy(rest.first(piece.bytes.size()), piece.bytes.begin());
            piece.isCold = !pieces.empty() && part.isColdPart();  // Go's `main.coldStart` is a whole function
            if (part.isThumb)
                piece.instructionSet = InstructionSet::Thumb;
            pieces.push_back(std::move(piece));
        }
        if (pieces.empty())
            throw unboundedCode();
        return pieces;
    }

    std::optional<ModuleOffset> offsetOf(std::uint64_t address) const override {
        return m_files.offsetOf(ElfAddress{address});
    }

    std::string variableAt(std::uint64_t address) override {
        return (m_variables ? *m_variables : m_variables.emplace(m_files)).operandAt(ElfAddress{address});
    }

    bool isPositionIndependent() const override {
        GElf_Ehdr header;
        return !gelf_getehdr(m_files.all().front()->handle(), &header) || header.e_type != ET_EXEC;
    }

    Path keptSource(const std::string& path) const override {
        return m_site.keptSource(m_files.all().front()->buildId(), path);
    }

    bool isOutdated() const override { return m_files.writeTimes() != m_writeTimes; }

    // The earlier of the two files' mtimes, since a cached copy is newer than the build.
    std::optional<std::filesystem::file_time_type> buildTime() const override {
        return m_writeTimes.empty() ? std::nullopt : std::optional(std::ranges::min(m_writeTimes));
    }

    // The server knows only absolute paths.
    Path downloadSource(const std::string& path, Progress& progress) const override {
        const std::string& buildId = m_files.all().front()->buildId();
        const bool canAsk = m_usesDebuginfod && !buildId.empty() && path.starts_with('/');
        return canAsk ? ember::downloadSource(buildId, path, progress) : Path();
    }

private:
    Module m_module;
    ModuleFiles m_files;
    ElfSymbols m_symbols;
    ElfSymbolizer m_symbolizer;
    std::vector<std::filesystem::file_time_type> m_writeTimes;
    RecordingSite m_site;
    bool m_usesDebuginfod;
    std::optional<ElfVariables> m_variables;
};

}  // namespace

std::unique_ptr<ModuleCode> openElfCode(const Module& module, ModuleFiles files, const SearchPaths& paths) {
    return files.all().empty() ? nullptr : std::make_unique<ElfCode>(module, std::move(files), paths);
}

std::unique_ptr<ModuleCode> ElfSource::openCode(const KernelInfo&, const SearchPaths& paths) const {
    ModuleFiles found = ModuleFiles::find(module(), mapping(), paths);
    const QString reason =
        found.status == SymbolStatus::Mismatched
            ? Tr::tr("%1 has been rebuilt or replaced since it was recorded. Record again, or add the old file’s "
                     "directory to the symbol directories.")
            : Tr::tr("Cannot find the recorded file %1. Add its directory to the symbol directories.");
    if (auto code = openElfCode(module(), std::move(found), paths))
        return code;
    return std::make_unique<AbsentCode>(reason.arg(recordedPath()));
}

std::function<void()> ElfSource::preparation(const SymbolContext& context) {
    return [this, &context, &found = files(context.paths), &table = symbols(context.paths)] {
        if (!m_symbolizer)
            m_symbolizer.emplace(module(), found, table, context.paths, context.detail);
    };
}

const ModuleFiles& ElfSource::files(const SearchPaths& paths) {
    return m_files ? *m_files : m_files.emplace(ModuleFiles::find(module(), mapping(), paths));
}

const ElfSymbols& ElfSource::symbols(const SearchPaths& paths) {
    return m_symbols ? *m_symbols : m_symbols.emplace(files(paths));
}

std::unique_ptr<FrameRules> ElfSource::openUnwindRules(const Architecture& architecture, const SearchPaths& paths) {
    return std::make_unique<ModuleRules>(module(), files(paths), architecture);
}

std::unique_ptr<CallGraph> ElfSource::openCallGraph(const SearchPaths& paths) {
    const Architecture* architecture = module().isBinary() ? CallGraph::architectureOf(files(paths)) : nullptr;
    return architecture ? std::make_unique<CallGraph>(module(), files(paths), symbols(paths).table(), *architecture)
                        : nullptr;
}

void ElfSource::close() {
    m_symbolizer.reset();
    m_symbols.reset();
    m_files.reset();
}

// The files are mapped, so reading one that is being overwritten may mix two builds.
void ElfSource::name(ModuleNames& names, const SymbolContext& context) {
    const TruncationWatch watch;
    const ModuleFiles& found = files(context.paths);
    if (!found.wereOverwritten()) {
        preparation(context)();
        m_symbolizer->name(names, context.paths.progress());
    }
    names.status = found.status;
    if (watch.sawTruncation() || found.wereOverwritten()) {
        names.discard();
        names.status = SymbolStatus::Mismatched;
    } else if (!found.all().empty()) {
        names.foundBuildId = found.all().front()->buildId();
        if (mapping().file.isIdDoubtful)  // a later mapping can set this, after the files were found
            names.status = SymbolStatus::Changed;
    }
}

}  // namespace ember
