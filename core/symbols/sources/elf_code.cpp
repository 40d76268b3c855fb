#include "core/symbols/sources/elf_code.h"

#include "core/symbols/code_pieces.h"

namespace ember {

ElfCode::ElfCode(Module module, ModuleFiles files, const SearchPaths& paths)
    : m_module(std::move(module)),
      m_files(std::move(files)),
      m_namer(m_module, m_files, paths, {.lines = true}),
      m_writeTimes(m_files.writeTimes()),
      m_usesDebuginfod(paths.search().usesDebuginfod) {}

CodeFrames ElfCode::framesAt(std::span<const ModuleOffset> offsets, const Progress& progress) {
    ModuleNames names(m_module, offsets);
    m_namer.name(names, progress);
    return std::move(names).takeFrames();
}

std::vector<CodePiece> ElfCode::functionAt(ModuleOffset offset) {
    if (!m_files.binary) {
        throw Error(Tr::tr("Only the debug file of %1 was found, which holds no code. Add the folder of the file "
                           "itself to the symbol folders.")
                        .arg(QString::fromStdString(m_module.path)));
    }
    const std::optional<ElfAddress> address = m_files.addressOf(offset);
    std::vector<CodePiece> pieces;
    for (const Symbol& part : address ? m_namer.partsAt(*address) : std::vector<Symbol>()) {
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

std::optional<ModuleOffset> ElfCode::offsetOf(std::uint64_t address) const {
    return m_files.offsetOf(ElfAddress{address});
}

// The earlier of the two: a copy in a cache is newer than the build.
std::optional<std::filesystem::file_time_type> ElfCode::buildTime() const {
    return m_writeTimes.empty() ? std::nullopt : std::optional(std::ranges::min(m_writeTimes));
}

// The server knows only absolute paths.
Path ElfCode::downloadSource(const std::string& path, Progress& progress) const {
    const std::string& buildId = m_files.all().front()->buildId();
    const bool canAsk = m_usesDebuginfod && !buildId.empty() && path.starts_with('/');
    return canAsk ? ember::downloadSource(buildId, path, progress) : Path();
}

}  // namespace ember
