#include "core/symbols/elf/plt_stubs.h"

#include "core/symbols/elf/elf_symbols.h"

#include <gelf.h>

namespace ember {
namespace {

bool isPlt(const ElfSection& section) {
    return section.name.starts_with(".plt") || section.name == ".iplt";
}

bool isX86(const ElfFile& file) {
    return file.machine() == EM_X86_64 || file.machine() == EM_386;
}

// An IRELATIVE slot is filled by one of the file's own IFUNCs, and has no symbol. A static program has only these.
bool isFilledByResolver(const ElfFile& file, const GElf_Rela& entry) {
    switch (file.machine()) {
    case EM_X86_64:
        return GELF_R_TYPE(entry.r_info) == R_X86_64_IRELATIVE;
    case EM_386:
        return GELF_R_TYPE(entry.r_info) == R_386_IRELATIVE;
    case EM_AARCH64:
        return GELF_R_TYPE(entry.r_info) == R_AARCH64_IRELATIVE;
    default:
        return GELF_R_TYPE(entry.r_info) == R_ARM_IRELATIVE;
    }
}

// Where a relocation has no addend, the slot itself holds it.
std::uint64_t resolverOf(const ElfFile& file, const GElf_Rela& entry, bool hasAddend) {
    ByteReader slot(file.bytesFrom(ElfAddress{entry.r_offset}), file.order());
    return hasAddend || slot.left() < 4 ? entry.r_addend : slot.u32("slot");
}

// Rust calls its own functions through slots too. A slot holds the address, unless its relocation's addend does.
GotTargets storedTargetsIn(const ElfSection& got) {
    GotTargets targets;
    ByteReader reader(got.bytes(), std::endian::little);
    for (std::uint64_t slot = got.address; reader.left() >= 8; slot += 8)
        targets[slot].own = ElfAddress{reader.u64("slot")};
    return targets;
}

// These give the GOT slot that the instructions at `address` jump through, if they are such a jump.

std::optional<std::uint64_t> slotOfX86Jump(const ElfFile& file, ByteReader code, std::uint64_t address) {
    constexpr std::uint16_t jumpIndirect = 0x25ff;
    constexpr std::uint16_t jumpViaEbx = 0xa3ff;
    const std::uint16_t opcode = code.u16("opcode");
    const std::int64_t displacement = code.i32("displacement");
    if (opcode == jumpIndirect)
        return file.machine() == EM_X86_64 ? address + 6 + displacement : std::uint32_t(displacement);
    if (opcode != jumpViaEbx || file.machine() != EM_386)
        return std::nullopt;
    const ElfSection* got = file.section(file.section(".got.plt") ? ".got.plt" : ".got");
    return got ? std::optional(got->address + displacement) : std::nullopt;
}

std::optional<std::uint64_t> slotOfArm64Jump(ByteReader code, std::uint64_t address) {
    const std::uint32_t adrp = code.u32("adrp x16");
    const std::uint32_t load = code.u32("ldr x17");
    if ((adrp & 0x9f00001fU) != 0x90000010U || (load & 0xffc003ffU) != 0xf9400211U)
        return std::nullopt;
    const std::uint32_t pages = (((adrp >> 5U) & 0x7ffffU) << 2U) | ((adrp >> 29U) & 3U);
    const std::int64_t distance = std::int64_t{std::int32_t(pages << 11U)} * 2;
    return (address & ~0xfffULL) + distance + (8ULL * ((load >> 10U) & 0xfffU));
}

std::optional<std::uint64_t> slotOfArmJump(ByteReader code, std::uint64_t address) {
    const std::uint32_t high = code.u32("add ip, pc");
    const std::uint32_t middle = code.u32("add ip, ip");
    const std::uint32_t load = code.u32("ldr pc");
    if (high >> 8U != 0xe28fc6U || middle >> 8U != 0xe28ccaU || load >> 12U != 0xe5bcfU)
        return std::nullopt;
    return address + 8 + ((high & 0xffU) << 20U) + ((middle & 0xffU) << 12U) + (load & 0xfffU);
}

std::optional<std::uint64_t> slotOfJump(const ElfFile& file, ByteReader code, std::uint64_t address) {
    if (isX86(file) && code.left() >= 6)
        return slotOfX86Jump(file, code, address);
    if (file.machine() == EM_AARCH64 && code.left() >= 8)
        return slotOfArm64Jump(code, address);
    return file.machine() == EM_ARM && code.left() >= 12 ? slotOfArmJump(code, address) : std::nullopt;
}

}  // namespace

bool isInPlt(const ElfFile& file, ElfAddress address) {
    return std::ranges::any_of(file.sections(),
                               [&](const ElfSection& section) { return section.contains(address) && isPlt(section); });
}

GotTargets readGotTargets(const ElfFile& file, const SymbolTable& functions) {
    const ElfSection* got = file.machine() == EM_X86_64 ? file.section(".got") : nullptr;
    GotTargets targets = got ? storedTargetsIn(*got) : GotTargets();
    for (const ElfSection& section : file.sections()) {
        if (section.type != SHT_RELA && section.type != SHT_REL)
            continue;
        Elf_Data* entries = elf_getdata(section.handle, nullptr);
        GElf_Rela entry{};
        for (int index = 0;; ++index) {
            if (GElf_Rel plain; section.type == SHT_REL && gelf_getrel(entries, index, &plain))
                entry = {plain.r_offset, plain.r_info, 0};
            else if (!gelf_getrela(entries, index, &entry))
                break;
            if (GELF_R_SYM(entry.r_info) != 0)
                targets[entry.r_offset].name = symbolTextAt(file, section.link, GELF_R_SYM(entry.r_info));
            else if (const Symbol* resolver = isFilledByResolver(file, entry)
                                                  ? functions.find(resolverOf(file, entry, section.type == SHT_RELA))
                                                  : nullptr)
                targets[entry.r_offset].name = resolver->text;
            else if (got && got->contains(ElfAddress{entry.r_offset}))
                targets[entry.r_offset].own = ElfAddress(isFilledByResolver(file, entry) ? 0 : entry.r_addend);
        }
    }
    return targets;
}

std::vector<std::string_view> neededLibrariesOf(const ElfFile& file) {
    const ElfSection* section = file.section(".dynamic");
    Elf_Data* entries = section ? elf_getdata(section->handle, nullptr) : nullptr;
    std::vector<std::string_view> names;
    GElf_Dyn entry;
    for (int index = 0; entries && gelf_getdyn(entries, index, &entry); ++index) {
        const char* name =
            entry.d_tag == DT_NEEDED ? elf_strptr(file.handle(), section->link, entry.d_un.d_val) : nullptr;
        if (name)
            names.emplace_back(name);
    }
    return names;
}

SymbolTable readPltStubs(const ElfFile& file, const GotTargets& targets) {
    std::vector<Symbol> stubs;
    for (const ElfSection& section : file.sections()) {
        const Bytes code = isPlt(section) ? section.bytes() : Bytes();
        const auto slotAt = [&](std::size_t offset) {
            return slotOfJump(file, ByteReader(code.subspan(offset), std::endian::little), section.address + offset);
        };
        for (std::size_t offset = 0; offset < code.size(); ++offset) {
            const auto slot = slotAt(offset);
            if (const auto target = slot ? targets.find(*slot) : targets.end();
                target != targets.end() && !target->second.name.empty()) {
                // On x86 the jump may follow other instructions of its stub, which has 16 bytes or only 8.
                const std::size_t stubSize = offset % 16 >= 8 && slotAt(offset - 8) ? 8 : 16;
                stubs.push_back({.start = section.address + (isX86(file) ? offset / stubSize * stubSize : offset),
                                 .end = section.address + section.size,
                                 .text = target->second.name,
                                 .hasSize = false});
            }
        }
    }
    return SymbolTable(std::move(stubs));
}

}  // namespace ember
