#include "core/symbols/dwarf/inline_frames.h"

#include "core/symbols/dwarf/die_names.h"

namespace ember {
namespace {

// libdw opens a .dwo by itself, and would wait for ever on a FIFO of that name.
bool isSafeToOpenSplitUnit(Dwarf_Die skeleton, const Path& debugFile) {
    const auto textOf = [&](unsigned name) {
        Dwarf_Attribute attribute;
        const char* text = dwarf_formstring(dwarf_attr(&skeleton, name, &attribute));
        return Path(text ? text : "");
    };
    const Path name = textOf(DW_AT_dwo_name).empty() ? textOf(DW_AT_GNU_dwo_name) : textOf(DW_AT_dwo_name);
    std::error_code ignored;
    const Path folder = std::filesystem::canonical(debugFile, ignored).parent_path();
    return !std::filesystem::is_other(folder / name, ignored) &&
           !std::filesystem::is_other(folder / textOf(DW_AT_comp_dir) / name, ignored);
}

class InlineWalker {
public:
    InlineWalker(DebugInfo& info, DebugDetail detail, std::span<const CodeLocation> locations, ModuleNames& names)
        : m_detail(detail),
          m_locations(locations),
          m_names(names),
          m_lines(info, names),
          m_dieNames(names, detail.sourceFiles ? &m_lines : nullptr),
          m_holders(locations.size()) {
        names.lines.resize(detail.lines ? names.chains.size() : 0);
    }

    // GCC nests a lambda's code inside the defining function, even an unsampled one. Looking there takes a full walk,
    // so it is done only for leftover locations. `entries` is the unit itself, or this skeleton's split unit.
    void walkUnit(Dwarf_Die unit, Dwarf_Die entries, bool isFromPackage) {
        m_lines.enter(unit);
        for (const bool isExhaustive : {false, true}) {
            if (isExhaustive && !holdsUnclaimedLocations(unit))
                break;
            if (isFromPackage)
                dwarf_lowpc(&unit, &m_missingBase);
            walk(entries, isExhaustive);
            m_missingBase = 0;
        }
        forEachLocationIn(unit, [&](std::size_t index) { finish(m_locations[index]); });
    }

    bool holdsUnclaimedLocations(Dwarf_Die die) const {
        bool found = false;
        forEachLocationIn(die, [&](std::size_t location) { found |= m_holders[location] == nullptr; });
        return found;
    }

private:
    using Holder = const void*;  // the DIE of a function or an inlined call

    struct Level {
        Dwarf_Die next;
        Holder holder;
    };

    void finish(const CodeLocation& location) {
        FunctionChain& chain = m_names.chains[location.chain];
        if (chain.empty() && location.symbol)
            chain.push_back(m_names.fromFunction(location.symbol->function, location.symbol->scope));
        // For an assembly function, or one in a missing .dwo, only the line table gives the file's full path.
        if (Function* function = m_detail.sourceFiles && !chain.empty() ? &m_names.functions[chain.back()] : nullptr;
            function && function->line == 0 && function->file.find('/') == std::string::npos) {
            if (const FileLine line = m_lines.ofAddress(location.address); line.file != SourceFileId::Unknown)
                function->file = m_names.files[line.file].path;
        }
        // Each frame but the last has its call line by now. The last one's line comes from the line table.
        if (m_detail.lines && !location.isWholeFunction &&
            m_names.lines[location.chain].size() < std::max<std::size_t>(chain.size(), 1))
            m_names.lines[location.chain].push_back(m_lines.ofAddress(location.address));
    }

    template <class Visit>
    void forEachLocationIn(Dwarf_Die die, Visit visit) const {
        Dwarf_Addr base = 0;
        Dwarf_Addr start = 0;
        Dwarf_Addr end = 0;
        const Dwarf_Addr missingBase = m_missingBase != 0 && dwarf_hasattr(&die, DW_AT_ranges) ? m_missingBase : 0;
        for (std::ptrdiff_t cursor = 0; (cursor = dwarf_ranges(&die, cursor, &base, &start, &end)) > 0;) {
            if (base == 0) {
                start += missingBase;
                end += missingBase;
            }
            if (start == 0)  // the linker leaves discarded code at address 0
                continue;
            auto location = std::ranges::lower_bound(m_locations, ElfAddress{start}, {}, &CodeLocation::address);
            for (; location != m_locations.end() && raw(location->address) < end; ++location)
                visit(location - m_locations.begin());
        }
    }

    void walk(Dwarf_Die unit, bool isExhaustive) {
        std::vector<Level> levels;
        const auto descend = [&](Dwarf_Die die, Holder holder) {
            if (Dwarf_Die child; dwarf_child(&die, &child) == 0)
                levels.push_back({child, holder});
        };
        for (descend(unit, nullptr); !levels.empty();) {
            auto [die, holder] = levels.back();
            if (dwarf_siblingof(&die, &levels.back().next) != 0)
                levels.pop_back();
            switch (dwarf_tag(&die)) {
            case DW_TAG_subprogram:
                if (claim(die, nullptr) || isExhaustive)
                    descend(die, die.addr);
                break;
            case DW_TAG_inlined_subroutine:
                if (holder && m_detail.inlineFrames && claim(die, holder))
                    descend(die, die.addr);
                break;
            case DW_TAG_class_type:
            case DW_TAG_structure_type:
            case DW_TAG_union_type:
                if (isExhaustive)
                    descend(die, nullptr);
                break;
            case DW_TAG_lexical_block:
            case DW_TAG_try_block:
            case DW_TAG_catch_block:
            case DW_TAG_namespace:
            case DW_TAG_module:
                descend(die, holder);
                break;
            default:
                break;
            }
        }
    }

    // Claims the locations in `die` that `caller` holds. So of two DIEs for the same code, as after identical code
    // folding, only the first gets them.
    bool claim(Dwarf_Die die, Holder caller) {
        bool hasClaimed = false;
        forEachLocationIn(die, [&](std::size_t index) {
            const CodeLocation& location = m_locations[index];
            if (m_holders[index] != caller || (caller && location.isWholeFunction))
                return;
            m_holders[index] = die.addr;
            hasClaimed = true;
            FunctionChain& chain = m_names.chains[location.chain];
            const std::optional<FunctionId> function =
                caller || chain.empty() ? m_dieNames.functionOf(die, caller ? nullptr : location.symbol) : std::nullopt;
            if (function)
                chain.push_back(*function);
            if (function && m_detail.lines && chain.size() > 1)
                m_names.lines[location.chain].push_back(m_lines.ofCall(die));
        });
        return hasClaimed;
    }

    DebugDetail m_detail;
    std::span<const CodeLocation> m_locations;
    ModuleNames& m_names;
    SourceLines m_lines;
    DieNames m_dieNames;
    Dwarf_Addr m_missingBase = 0;   // the base of the unit's range lists, if libdw cannot know it
    std::vector<Holder> m_holders;  // the innermost so far, for each location
};

}  // namespace

// The units' own ranges are the index: clang writes no .debug_aranges.
void addInlineFrames(DebugInfo& info, DwarfPackage* package, DebugDetail detail,
                     std::span<const CodeLocation> locations, ModuleNames& names, const Progress& progress) {
    InlineWalker walker(info, detail, locations, names);
    Dwarf_CU* unit = nullptr;
    std::uint8_t type = 0;
    Dwarf_Die die;
    while (dwarf_get_units(info.handle(), unit, &unit, nullptr, &type, &die, nullptr) == 0) {
        progress.throwIfCancelled();
        if ((type != DW_UT_compile && type != DW_UT_skeleton) || !walker.holdsUnclaimedLocations(die))
            continue;
        const std::optional<Dwarf_Die> packed =
            type == DW_UT_skeleton && package ? package->splitUnitOf(die, info) : std::nullopt;
        Dwarf_Die split{};
        const bool isSplit = type == DW_UT_skeleton && !packed && isSafeToOpenSplitUnit(die, info.path()) &&
                             dwarf_cu_info(unit, nullptr, nullptr, nullptr, &split, nullptr, nullptr, nullptr) == 0 &&
                             split.addr;
        walker.walkUnit(die, isSplit ? split : packed.value_or(die), packed.has_value());
    }
}

}  // namespace ember
