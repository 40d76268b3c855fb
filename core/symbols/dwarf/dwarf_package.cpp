#include "core/symbols/dwarf/dwarf_package.h"

#include <dwarf.h>

namespace ember {
namespace {

// The columns of the index: DWARF 5, section 7.3.5. GNU's earlier version agrees on all but the last.
constexpr std::size_t infoColumn = 1;
constexpr std::size_t abbreviationColumn = 3;
constexpr std::size_t stringOffsetColumn = 6;
constexpr std::size_t rangeListColumn = 8;

Bytes from(Bytes section, std::uint64_t offset) {
    return section.subspan(std::min<std::uint64_t>(offset, section.size()));
}

// libdw gives no value for an offset into a section that it finds too short; 0 is then right.
std::uint64_t baseOf(Dwarf_Die skeleton, unsigned name) {
    Dwarf_Attribute attribute;
    Dwarf_Word offset = 0;
    return dwarf_formudata(dwarf_attr(&skeleton, name, &attribute), &offset) == 0 ? offset : 0;
}

}  // namespace

std::unique_ptr<DwarfPackage> DwarfPackage::find(const Module& module, const ModuleFiles& files,
                                                 const SearchPaths& paths) {
    std::vector<Path> candidates = paths.given(module.path + ".dwp");
    for (const ElfFile* file : files.all())
        candidates.emplace_back(file->path().native() + ".dwp");
    candidates.emplace_back(module.path + ".dwp");
    for (const Path& path : candidates) {
        try {
            if (auto sections = DebugInfo::forPackage(ElfFile::open(path)))
                return std::make_unique<DwarfPackage>(std::move(sections));
        } catch (const ReadError&) {
            continue;
        }
    }
    return nullptr;
}

DwarfPackage::DwarfPackage(std::unique_ptr<DebugInfo> sections) : m_sections(std::move(sections)) {
    ByteReader index = m_sections->section("debug_cu_index");
    m_isVersion5 = index.u32("version") != 2;
    const std::uint64_t columns = index.u32("section count");
    const std::uint64_t rows = index.u32("unit count");
    const std::uint32_t slotCount = index.u32("slot count");
    ByteReader ids = index.array(slotCount, 8, "unit ids");
    ByteReader rowOfSlot = index.array(slotCount, 4, "rows");
    const ByteReader heading = index.array(columns, 4, "sections");
    const ByteReader offsets = index.array(rows * columns, 4, "offsets");
    const ByteReader sizes = index.array(rows * columns, 4, "sizes");
    while (!ids.atEnd()) {
        const std::uint64_t id = ids.u64("unit id");
        const std::uint64_t row = rowOfSlot.u32("row");  // from 1; 0 marks a free slot
        for (std::uint64_t column = 0; row > 0 && column < std::min(columns, Contributions().size()); ++column) {
            const auto cell = [&](const ByteReader& table, std::uint64_t before) {
                return table.ahead(4 * ((before * columns) + column), "cell").u32("cell");
            };
            if (const std::uint32_t section = cell(heading, 0); section < Contributions().size())
                m_units[id].contributions.at(section) = {cell(offsets, row - 1), cell(sizes, row - 1)};
        }
    }
}

std::optional<Dwarf_Die> DwarfPackage::splitUnitOf(Dwarf_Die skeleton, const DebugInfo& skeletons) {
    std::uint64_t id = 0;
    dwarf_cu_info(skeleton.cu, nullptr, nullptr, nullptr, nullptr, &id, nullptr, nullptr);
    const auto found = m_units.find(id);
    if (found == m_units.end())
        return std::nullopt;
    Unit& unit = found->second;
    if (!unit.info)
        unit.info = assemble(unit.contributions, skeleton, skeletons);
    Dwarf_CU* first = nullptr;
    Dwarf_Die die;
    const bool isRead =
        unit.info && dwarf_get_units(unit.info->handle(), nullptr, &first, nullptr, nullptr, &die, nullptr) == 0;
    return isRead ? std::optional(die) : std::nullopt;
}

// Addresses, and DWARF 4's ranges, stay in the program, since the linker has to relocate them.
std::unique_ptr<DebugInfo> DwarfPackage::assemble(const Contributions& contributions, Dwarf_Die skeleton,
                                                  const DebugInfo& skeletons) const {
    const auto shareOf = [&](std::string_view name, std::size_t column) {
        const Bytes rest = from(m_sections->section(name).rest(), contributions.at(column).first);
        return rest.first(std::min<std::size_t>(contributions.at(column).second, rest.size()));
    };
    const std::uint64_t firstAddress = baseOf(skeleton, m_isVersion5 ? DW_AT_addr_base : DW_AT_GNU_addr_base);
    return DebugInfo::fromSections(
        {{".debug_info.dwo", shareOf("debug_info.dwo", infoColumn)},
         {".debug_abbrev.dwo", shareOf("debug_abbrev.dwo", abbreviationColumn)},
         {".debug_str_offsets.dwo", shareOf("debug_str_offsets.dwo", stringOffsetColumn)},
         {".debug_rnglists.dwo", m_isVersion5 ? shareOf("debug_rnglists.dwo", rangeListColumn) : Bytes()},
         {".debug_str.dwo", m_sections->section("debug_str.dwo").rest()},
         {".debug_addr.dwo", from(skeletons.section("debug_addr").rest(), firstAddress)},
         {".debug_ranges.dwo",
          from(skeletons.section("debug_ranges").rest(), baseOf(skeleton, DW_AT_GNU_ranges_base))}});
}

}  // namespace ember
