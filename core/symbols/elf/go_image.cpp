#include "core/symbols/elf/go_image.h"

#include "core/symbols/go/go_table.h"

#include <elf.h>

namespace ember {

std::shared_ptr<const GoTable> findGoTable(const ElfFile& file) {
    if (file.runtime().language != SourceLanguage::Go || file.isRelocatable())
        return nullptr;
    std::vector<ElfSection> sections = file.sections();
    // Without a section of its own, the table is in `.data.rel.ro`. Small sections are searched quickly.
    std::ranges::sort(sections, {}, [](const ElfSection& section) {
        return std::tuple(!section.name.ends_with(".gopclntab"), section.name == ".rodata", section.size);
    });
    GoImage image{.order = file.order()};
    for (const ElfSection& section : sections) {
        Bytes bytes = file.bytesFrom(ElfAddress{section.address});
        bytes = bytes.first(std::min(section.size, bytes.size()));
        if ((section.flags & (SHF_ALLOC | SHF_EXECINSTR)) != SHF_ALLOC)
            continue;
        if (section.type == SHT_PROGBITS)
            image.sections.push_back({section.address, bytes, (section.flags & SHF_WRITE) != 0});
        else if (section.type == SHT_RELA && section.entrySize == sizeof(Elf64_Rela) && section.name != ".rela.plt")
            image.relocations = bytes;
    }
    std::optional<GoTable> table = GoTable::find(image);
    return table ? std::make_shared<GoTable>(std::move(*table)) : nullptr;
}

}  // namespace ember
