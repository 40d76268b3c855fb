#include "core/features/source/code_embedding.h"

#include "core/features/source/disassembler.h"
#include "core/features/source/source_text.h"

#include <ranges>
#include <set>

namespace ember {
namespace {

constexpr std::uint32_t linesAround = 5;  // enough for a function's head and its closing brace

class ModuleEmbedder {
public:
    ModuleEmbedder(const Recording& recording, ModuleCode& code, const CodeToEmbed& wanted, Progress& progress)
        : m_recording(recording), m_code(code), m_wanted(wanted), m_progress(progress) {}

    EmbeddedModule keep(std::span<const LocationId> locations) && {
        if (m_code.embedded() && m_wanted.extent == CodeToEmbed::Extent::All)
            return *m_code.embedded();
        for (const LocationId location : locations)
            addLocation(location);
        m_embedded.add(m_offsets, m_code.framesAt(m_offsets, m_progress));
        addSources(m_recording.modules()[m_recording.locations()[locations.front()].module].path);
        return std::move(m_embedded.module());
    }

private:
    bool isWanted(FunctionId function) const {
        using enum CodeToEmbed::Extent;
        return m_wanted.extent == All ||
               (m_wanted.extent == Own && isOwnCode(m_recording, function, m_wanted.ownership));
    }

    void addLocation(LocationId location) {
        m_offsets.push_back(m_recording.locations()[location].offset);
        const ModuleOffset offset = codeOffsetOf(m_offsets.back());
        bool needsBody = false;
        for (const FunctionId function : m_recording.chains()[location]) {
            if (isWanted(function)) {
                m_names.insert(m_recording.functions()[function].name);
                needsBody = true;
            }
        }
        const auto next = m_ends.upper_bound(offset);
        if (needsBody && (next == m_ends.begin() || offset >= std::prev(next)->second))
            addBody(offset);
    }

    void addBody(ModuleOffset offset) {
        m_progress.throwIfCancelled();
        std::vector<CodePiece> body;
        try {
            body = m_code.functionAt(offset);
        } catch (const Error&) {
            return;  // it cannot be shown here either, and annotating reports why
        }
        for (const CodePiece& piece : body) {
            m_ends[piece.offset] = ModuleOffset{raw(piece.offset) + piece.bytes.size()};
            for (const Instruction& instruction : disassemble(piece, AssemblySyntax::Att)) {
                m_offsets.push_back(ModuleOffset{raw(piece.offset) + instruction.address - piece.address});
                if (const auto target = instruction.target ? m_code.offsetOf(*instruction.target) : std::nullopt)
                    m_offsets.push_back(m_embedded.module().offsets[*instruction.target] = *target);
            }
        }
        if (!body.empty())
            m_embedded.module().bodies[body.front().offset] = body;
    }

    // Embeds only the line ranges that the wanted functions span.
    void addSources(const Path& binary) {
        EmbeddedModule& module = m_embedded.module();
        std::map<SourceFileId, std::map<FunctionId, std::pair<std::uint32_t, std::uint32_t>>> spans;
        for (const auto& [function, line] : module.frames | std::views::values | std::views::join) {
            if (!line.isKnown() || !m_names.contains(module.functions[function].name))
                continue;
            auto& [first, last] = spans[line.file].try_emplace(function, line.number, line.number).first->second;
            first = std::min(first, line.number);
            last = std::max(last, line.number);
        }
        for (const auto& [file, ofFunction] : spans) {
            const SourceText text = findSource(module.files[file], m_wanted.sources, binary, m_code, m_progress);
            if (!text.hasText() || text.status == SourceText::Status::Differs)
                continue;
            QStringList lines;
            for (const auto& [first, last] : ofFunction | std::views::values) {
                const qsizetype end = std::min(qsizetype{last} + linesAround, text.lines.size());
                lines.resize(std::max(lines.size(), end));
                for (qsizetype line = first - std::min(first, linesAround + 1); line < end; ++line)
                    lines[line] = text.lines[line];
            }
            module.sources[module.files[file].path] = {lines.join('\n').toStdString(),
                                                       text.status == SourceText::Status::Newer};
        }
    }

    const Recording& m_recording;
    ModuleCode& m_code;
    const CodeToEmbed& m_wanted;
    Progress& m_progress;
    EmbeddedModuleBuilder m_embedded;
    std::vector<ModuleOffset> m_offsets;          // whose frames are needed
    std::map<ModuleOffset, ModuleOffset> m_ends;  // of the pieces so far, by their starts
    std::set<std::string_view> m_names;           // of the wanted functions
};

}  // namespace

Table<ModuleId, EmbeddedModule> embedCode(const Recording& recording, const CodeToEmbed& wanted, Progress& progress) {
    if (!recording.code())
        return {};
    Table<ModuleId, std::vector<LocationId>> locations(recording.modules().size());
    for (const LocationId location : recording.locations().ids())
        locations[recording.locations()[location].module].push_back(location);
    Table<ModuleId, EmbeddedModule> embedded(locations.size());
    for (const ModuleId module : embedded.ids()) {
        progress.report(double(raw(module)) / double(embedded.size()));
        if (locations[module].empty())
            continue;
        recording.code()->read(module, progress, [&](ModuleCode& code) {
            embedded[module] = ModuleEmbedder(recording, code, wanted, progress).keep(locations[module]);
        });
    }
    return embedded;
}

}  // namespace ember
