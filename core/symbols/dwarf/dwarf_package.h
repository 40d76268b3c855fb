#pragma once

#include "core/base/hash_map.h"
#include "core/symbols/dwarf/debug_info.h"
#include "core/symbols/elf/module_files.h"

#include <elfutils/libdw.h>

namespace ember {

// A .dwp file, which holds the split units of a whole program. libdw reads one only from version 0.191, and only beside
// the file that it has open, so each unit's contributions are presented to it as a separate file.
class DwarfPackage {
public:
    // Null unless there is one beside `files` or in a symbol folder. The units' ids show whether it is of this build.
    static std::unique_ptr<DwarfPackage> find(const Module& module, const ModuleFiles& files, const SearchPaths& paths);

    // Throws a ReadError if the index is damaged.
    explicit DwarfPackage(std::unique_ptr<DebugInfo> sections);

    // The split unit of a skeleton in `skeletons`; nothing if the package lacks it. It lives as long as this does.
    std::optional<Dwarf_Die> splitUnitOf(Dwarf_Die skeleton, const DebugInfo& skeletons);

private:
    // The offset and size of a unit's contribution to each section, by the section's column in the index.
    using Contributions = std::array<std::pair<std::uint32_t, std::uint32_t>, 9>;

    struct Unit {
        Contributions contributions{};
        std::unique_ptr<DebugInfo> info;  // made when first needed
    };

    std::unique_ptr<DebugInfo> assemble(const Contributions& contributions, Dwarf_Die skeleton,
                                        const DebugInfo& skeletons) const;

    std::unique_ptr<DebugInfo> m_sections;
    bool m_isVersion5 = false;
    HashMap<std::uint64_t, Unit> m_units;  // by id
};

}  // namespace ember
