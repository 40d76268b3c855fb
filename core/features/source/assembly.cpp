#include "core/features/source/assembly.h"

#include "core/features/source/data_references.h"
#include "core/table/mapped.h"

#include <ranges>

namespace ember {
namespace {

constexpr std::size_t maxBytesOfCopies = 1 << 20;
constexpr std::size_t longestShownGap = 8;  // instructions

// Debug information gives a static C++ function no signature, though its symbol has one.
bool isSame(const Function& a, const Function& b) {
    const bool hasNamesakes = !a.qualifier.empty() || !b.qualifier.empty();
    if (hasNamesakes && a.line > 0 && b.line > 0 && std::tie(a.line, a.file) != std::tie(b.line, b.file))
        return false;
    return a.signature.empty() || b.signature.empty() ? a.name == b.name : a.signature == b.signature;
}

// The function's locations, grouped by their outermost function (itself, unless it is inlined). Costliest first.
std::vector<std::vector<LocationId>> locationsByOuterFunction(const FunctionCosts& costs) {
    const Recording& recording = costs.recording();
    const auto hostOf = [&](LocationId location) {
        return FunctionCosts::Key{raw(recording.chains()[location].front())};
    };
    std::map<FunctionCosts::Key, CodeCost> weights = costs.byLocation(hostOf);
    std::map<FunctionCosts::Key, std::vector<LocationId>> hosts;
    for (const LocationId location : costs.locations().ids()) {
        if (costs.isInOwnModule(location) && (weights.empty() || weights.contains(hostOf(location))))
            hosts[hostOf(location)].push_back(location);
    }
    std::vector<std::vector<LocationId>> sorted;
    std::ranges::move(hosts | std::views::values, std::back_inserter(sorted));
    std::ranges::stable_sort(sorted, std::greater(),
                             [&](const auto& locations) { return weights[hostOf(locations.front())].in(0).total; });
    return sorted;
}

class Lister {
public:
    Lister(const FunctionCosts& costs, ModuleCode& code, AssemblySyntax syntax, const Progress& progress)
        : m_costs(costs), m_recording(costs.recording()), m_code(code), m_syntax(syntax), m_progress(progress) {}

    Assembly list() && {
        for (const std::vector<LocationId>& locations : locationsByOuterFunction(m_costs)) {
            if (m_bytes > maxBytesOfCopies) {
                m_result.absence =
                    Tr::tr("This function is inlined in so many places that only the hottest copies are disassembled.");
                break;
            }
            try {
                for (const LocationId location : locations)
                    addFunctionAt(location);
            } catch (const Error& error) {
                const Module& module = m_recording.moduleOf(m_costs.function());
                const bool isImported = module.kind == ModuleKind::Text && m_code.embedded();
                m_result.absence =
                    isImported ? Tr::tr("The profile has no machine code for this function.") : describe(error);
            }
        }
        nameRowsAndTargets();
        linkJumps();
        if (std::ranges::any_of(m_result.parts, &AssemblyPart::isOuterFunction)) {
            dropOuterCode();
            linkJumps();
        }
        return std::move(m_result);
    }

private:
    // One name can have several bodies, as the clones of a function do.
    void addFunctionAt(LocationId location) {
        const ModuleOffset offset = codeOffsetOf(m_recording.locations()[location].offset);
        if (const auto next = m_ends.upper_bound(offset); next != m_ends.begin() && offset < std::prev(next)->second)
            return;
        const FunctionId host = m_recording.chains()[location].front();
        for (const CodePiece& piece : m_code.functionAt(offset)) {
            m_progress.throwIfCancelled();
            if (!m_ends.try_emplace(piece.offset, ModuleOffset{raw(piece.offset) + piece.bytes.size()}).second)
                continue;
            const auto part = static_cast<std::uint32_t>(m_result.parts.size());
            std::vector<Instruction> instructions = disassemble(piece, m_syntax);
            findDataReferences(instructions, piece.instructionSet, m_code.isPositionIndependent());
            for (Instruction& instruction : instructions) {
                const ModuleOffset place{raw(piece.offset) + instruction.address - piece.address};
                m_result.rows.push_back({std::move(instruction), place, part});
                if (AssemblyRow& row = m_result.rows.back(); row.dataAddress)
                    row.variable = m_code.variableAt(*row.dataAddress);
            }
            m_result.parts.push_back({m_recording.functions()[host].name, piece.isCold, host != m_costs.function()});
            m_result.hasSyntaxChoice |= piece.instructionSet <= InstructionSet::I386;
            m_bytes += piece.bytes.size();
        }
    }

    void nameRowsAndTargets() {
        std::vector<ModuleOffset> offsets = mapped(m_result.rows, &AssemblyRow::offset);
        std::vector<AssemblyRow*> withTargets;
        for (AssemblyRow& row : m_result.rows) {
            if (const auto target = row.target ? m_code.offsetOf(*row.target) : std::nullopt) {
                offsets.push_back(*target);
                withTargets.push_back(&row);
            }
        }
        CodeFrames frames = m_code.framesAt(offsets, m_progress);
        m_result.functions = std::move(frames.functions);
        m_result.files = std::move(frames.files);
        const Table<FunctionId, std::optional<FunctionId>> sampled = findInRecording();

        auto chain = frames.chains.begin();
        for (AssemblyRow& row : m_result.rows) {
            row.frames = std::move(*chain++);
            row.ownFrame = ownFrameOf(row);
        }
        for (AssemblyRow* row : withTargets) {
            if (const std::vector<CodeFrame>& target = *chain++; !target.empty()) {
                row->targetName = m_result.functions[target.front().function].name;
                row->targetFunction = sampled[target.front().function];
            }
        }
    }

    std::optional<std::uint32_t> ownFrameOf(const AssemblyRow& row) const {
        const Function& own = m_recording.functions()[m_costs.function()];
        for (auto depth = static_cast<std::uint32_t>(row.frames.size()); depth-- > 1;) {
            if (isSame(m_result.functions[row.frames[depth].function], own))
                return depth;
        }
        return m_result.parts[row.part].isOuterFunction || row.frames.empty() ? std::nullopt : std::optional(0U);
    }

    // A PLT stub stands for the function of that name in another module.
    Table<FunctionId, std::optional<FunctionId>> findInRecording() const {
        const ModuleId module = m_recording.functions()[m_costs.function()].module;
        std::multimap<std::string, FunctionId> ids;
        for (const FunctionId id : m_result.functions.ids())
            ids.emplace(m_result.functions[id].fullName(), id);
        Table<FunctionId, std::optional<FunctionId>> found(m_result.functions.size());
        for (const FunctionId id : m_recording.functions().ids()) {
            const Function& function = m_recording.functions()[id];
            const bool isHere = function.module == module;
            const auto [first, last] = ids.equal_range(isHere ? function.fullName() : function.fullName() + "@plt");
            for (const FunctionId known : std::ranges::subrange(first, last) | std::views::values) {
                if (!isHere || (!found[known] && isSame(m_result.functions[known], function)))
                    found[known] = id;
            }
        }
        return found;
    }

    bool isOwn(const AssemblyRow& row) const { return row.ownFrame || !m_result.parts[row.part].isOuterFunction; }

    // A loop in an inlined copy often starts with an instruction that is attributed to the outer function.
    std::vector<bool> findShownRows() const {
        const std::span<const AssemblyRow> rows = m_result.rows;
        std::vector<bool> isShown(rows.size());
        for (std::size_t index = 0; index < rows.size(); ++index) {
            if (!isOwn(rows[index]))
                continue;
            isShown[index] = true;
            if (const std::optional<std::uint32_t> target = rows[index].targetRow) {
                const auto next = rows.subspan(*target) | std::views::take(longestShownGap);
                if (std::ranges::any_of(next, std::bind_front(&Lister::isOwn, this)))
                    isShown[*target] = true;
            }
        }
        return isShown;
    }

    // Of an outer function, keep only the inlined copy and the few instructions that the compiler mixed into it.
    void dropOuterCode() {
        const std::vector<bool> isShown = findShownRows();
        std::vector<AssemblyRow> all = std::exchange(m_result.rows, {});
        std::optional<std::size_t> last;
        for (std::size_t index = 0; index < all.size(); ++index) {
            const std::uint32_t part = all[index].part;
            if (!isShown[index])
                continue;
            const bool continuesPart = last && m_result.rows.back().part == part;
            all[index].followsGap = continuesPart && index - *last - 1 > longestShownGap;
            const std::size_t first = continuesPart && !all[index].followsGap ? *last + 1 : index;
            std::ranges::move(std::span(all).subspan(first, index + 1 - first), std::back_inserter(m_result.rows));
            last = index;
        }
    }

    // A jump within the listing does not link to another function.
    void linkJumps() {
        m_result.rowsByOffset.clear();
        for (std::uint32_t index = 0; index < m_result.rows.size(); ++index)
            m_result.rowsByOffset[m_result.rows[index].offset] = index;
        for (AssemblyRow& row : m_result.rows) {
            if (row.isJump() && row.target)
                row.targetRow = m_result.rowAt(ModuleOffset{raw(row.offset) + *row.target - row.address});
            if (row.targetRow) {
                row.targetName.clear();
                row.targetFunction.reset();
            }
        }
    }

    const FunctionCosts& m_costs;
    const Recording& m_recording;
    ModuleCode& m_code;
    AssemblySyntax m_syntax;
    const Progress& m_progress;
    Assembly m_result;
    std::map<ModuleOffset, ModuleOffset> m_ends;  // of the pieces so far, by their starts
    std::size_t m_bytes = 0;
};

}  // namespace

std::optional<std::uint32_t> Assembly::rowAt(ModuleOffset offset) const {
    const auto next = rowsByOffset.upper_bound(offset);
    if (next == rowsByOffset.begin())
        return std::nullopt;
    const auto [start, index] = *std::prev(next);
    return raw(offset) - raw(start) < rows[index].size ? std::optional(index) : std::nullopt;
}

Assembly listAssembly(const FunctionCosts& costs, ModuleCode& code, AssemblySyntax syntax, const Progress& progress) {
    return Lister(costs, code, syntax, progress).list();
}

}  // namespace ember
