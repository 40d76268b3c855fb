#include "core/binary/inline_frames.h"

#include "core/binary/die_names.h"
#include "core/binary/source_lines.h"

#include <dwarf.h>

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
    InlineWalker(const DebugInfo& info, DebugDetail detail, std::span<const CodePlace> places, ModuleNames& names)
        : m_detail(detail),
          m_places(places),
          m_names(names),
          m_dieNames(names),
          m_lines(info, names.files),
          m_holders(places.size()) {
        names.lines.resize(detail.lines ? names.chains.size() : 0);
    }

    // GCC nests a lambda's code inside the function that defines it, even one that was not hit.
    // Looking there costs a walk of everything, so it is done only for places that are left over.
    void walkUnit(Dwarf_Die unit) {
        walk(unit, false);
        if (holdsOpenPlaces(unit))
            walk(unit, true);
    }

    // Each frame but the last has the line of its call by now. The last one's is in the line table.
    void addLastLines(Dwarf_Die unit) {
        forEachPlaceIn(unit, [&](std::size_t index) {
            const auto [address, chain] = m_places[index];
            if (m_names.lines[chain].size() < std::max<std::size_t>(m_names.chains[chain].size(), 1))
                m_names.lines[chain].push_back(m_lines.ofAddress(unit, address));
        });
    }

    // A function in assembly language says nothing of its file, but its lines do.
    void addMissingFiles(Dwarf_Die unit) {
        forEachPlaceIn(unit, [&](std::size_t index) {
            const std::vector<FunctionId>& chain = m_names.chains[m_places[index].chain];
            if (!chain.empty() && m_names.functions[chain.back()].file.empty())
                m_names.functions[chain.back()].file =
                    m_names.files[m_lines.ofAddress(unit, m_places[index].address).file].path;
        });
    }

    bool holdsOpenPlaces(Dwarf_Die die) const {
        bool found = false;
        forEachPlaceIn(die, [&](std::size_t place) { found |= m_holders[place] == nullptr; });
        return found;
    }

private:
    using Holder = const void*;  // the entry of a function or of an inlined call

    struct Level {
        Dwarf_Die next;
        Holder holder;
    };

    template <class Visit>
    void forEachPlaceIn(Dwarf_Die die, Visit visit) const {
        Dwarf_Addr base = 0;
        Dwarf_Addr start = 0;
        Dwarf_Addr end = 0;
        for (std::ptrdiff_t cursor = 0; (cursor = dwarf_ranges(&die, cursor, &base, &start, &end)) > 0;) {
            if (start == 0)  // where the linker leaves the code that it discarded
                continue;
            auto place = std::ranges::lower_bound(m_places, ElfAddress{start}, {}, &CodePlace::address);
            for (; place != m_places.end() && raw(place->address) < end; ++place)
                visit(place - m_places.begin());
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

    // Takes over the places of `die` that `caller` holds. Of two entries that describe the same code, as those of
    // folded functions do, only the first so gets it.
    bool claim(Dwarf_Die die, Holder caller) {
        bool hasClaimed = false;
        forEachPlaceIn(die, [&](std::size_t place) {
            if (m_holders[place] != caller)
                return;
            m_holders[place] = die.addr;
            hasClaimed = true;
            std::vector<FunctionId>& chain = m_names.chains[m_places[place].chain];
            if (const auto function = caller || chain.empty() ? m_dieNames.functionOf(die) : std::nullopt)
                chain.push_back(*function);
            else if (caller || chain.empty())
                return;
            if (m_detail.lines && caller && chain.size() > 1)
                m_names.lines[m_places[place].chain].push_back(m_lines.ofCall(die));
            if (std::string& file = m_names.functions[chain.back()].file; m_detail.sourceFiles && file.empty())
                file = m_dieNames.sourceFileOf(die);
        });
        return hasClaimed;
    }

    DebugDetail m_detail;
    std::span<const CodePlace> m_places;
    ModuleNames& m_names;
    DieNames m_dieNames;
    SourceLines m_lines;
    std::vector<Holder> m_holders;  // the innermost so far, for each place
};

}  // namespace

// The units' own ranges are the index: clang writes no .debug_aranges.
void addInlineFrames(const DebugInfo& info, DebugDetail detail, std::span<const CodePlace> places, ModuleNames& names,
                     const Progress& progress) {
    InlineWalker walker(info, detail, places, names);
    Dwarf_CU* unit = nullptr;
    std::uint8_t type = 0;
    Dwarf_Die die;
    while (dwarf_get_units(info.handle(), unit, &unit, nullptr, &type, &die, nullptr) == 0) {
        progress.throwIfCancelled();
        if ((type != DW_UT_compile && type != DW_UT_skeleton) || !walker.holdsOpenPlaces(die))
            continue;
        Dwarf_Die split{};
        const bool isSplit = type == DW_UT_skeleton && isSafeToOpenSplitUnit(die, info.path()) &&
                             dwarf_cu_info(unit, nullptr, nullptr, nullptr, &split, nullptr, nullptr, nullptr) == 0 &&
                             split.addr;
        walker.walkUnit(isSplit ? split : die);
        if (detail.sourceFiles)
            walker.addMissingFiles(die);
        if (detail.lines)
            walker.addLastLines(die);
    }
}

}  // namespace ember
