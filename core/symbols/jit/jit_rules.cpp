#include "core/symbols/jit/jit_rules.h"

#include "core/runtimes/jit_names.h"
#include "core/unwind/clr_frames.h"

#include <elf.h>

namespace ember {
namespace {

// libdw reads call frame information only from an ELF file.
std::unique_ptr<ElfFile> imageWithCallFrames(const std::string& section, std::uint64_t address, std::uint16_t machine) {
    struct Head {
        Elf64_Ehdr file;
        std::array<Elf64_Shdr, 3> sections;
        std::array<char, 16> names;
    };
    constexpr unsigned char encoding = std::endian::native == std::endian::little ? ELFDATA2LSB : ELFDATA2MSB;
    const Head head{
        .file = {.e_ident = {ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, ELFCLASS64, encoding, EV_CURRENT},
                 .e_type = ET_DYN,
                 .e_machine = machine,
                 .e_version = EV_CURRENT,
                 .e_shoff = offsetof(Head, sections),
                 .e_ehsize = sizeof(Elf64_Ehdr),
                 .e_shentsize = sizeof(Elf64_Shdr),
                 .e_shnum = 3,
                 .e_shstrndx = 1},
        .sections = {{{},
                      {.sh_type = SHT_STRTAB, .sh_offset = offsetof(Head, names), .sh_size = sizeof(Head::names)},
                      {.sh_name = 1,
                       .sh_type = SHT_PROGBITS,
                       .sh_flags = SHF_ALLOC,
                       .sh_addr = address,
                       .sh_offset = sizeof(Head),
                       .sh_size = section.size()}}},
        .names = {"\0.eh_frame"}};
    return ElfFile::fromImage(asBytes(std::string(asText(std::as_bytes(std::span(&head, 1)))) + section));
}

}  // namespace

const FrameRule* JitRules::at(ModuleOffset offset) {
    if (!m_dump.codeAt(offset))
        m_dump.readOn(m_file);
    const JitCode* code = m_dump.codeAt(offset);
    if (!code)
        return nullptr;
    const std::uint64_t inCode = raw(offset) - raw(code->offset);
    if (code->hotSpotRecord != 0)
        return inHotSpotCode(*code, inCode);
    CallFrameInfo* rows = callFramesOf(*code);
    return rows ? rows->ruleAt(ElfAddress{inCode}) : ruleFromInstructions(*code, inCode);
}

const FrameRule* JitRules::ruleFromInstructions(const JitCode& code, std::uint64_t offset) {
    constexpr std::uint64_t largestMethod = 1 << 20;
    const auto [isClrCode, isNew] = m_isClrCode.try_emplace(raw(code.offset));
    if (isNew)
        isClrCode->second = functionsOfJitName(code.name).front().language == SourceLanguage::DotNet;
    if (!isClrCode->second || m_dump.machine != EM_X86_64 || code.size > largestMethod)
        return nullptr;
    std::vector<std::byte> bytes(code.size);
    m_file.readAt(raw(code.offset), bytes);
    const std::optional<FrameRule> rule = ruleInClrMethod(asText(bytes), offset);
    return rule ? &m_derived.emplace_back(*rule) : nullptr;
}

const FrameRule* JitRules::inHotSpotCode(const JitCode& code, std::size_t offset) {
    if (m_dump.machine != EM_X86_64 || &m_architecture != Architecture::of("x86_64", 0, false))
        return nullptr;
    if (code.hotSpot.kind == HotSpotCode::Kind::Interpreter || code.hotSpot.kind == HotSpotCode::Kind::Bytecode)
        return m_hotSpot.at(code.hotSpot, {}, 0);
    std::string bytes(std::min<std::size_t>(code.size, offset + HotSpotRules::lookAhead), '\0');
    bytes.resize(m_file.readAt(raw(code.offset), std::as_writable_bytes(std::span(bytes))));
    return offset < bytes.size() ? m_hotSpot.at(code.hotSpot, bytes, offset) : nullptr;
}

CallFrameInfo* JitRules::callFramesOf(const JitCode& code) {
    const std::string section = m_dump.callFramesOf(code, m_file);
    if (section.empty() || m_architecture.wordSize != 8 || m_dump.order != std::endian::native)
        return nullptr;
    const std::uint64_t address = (code.size + 7) / 8 * 8;
    Section& table = m_sections[{address, section}];
    if (!table.rows) {
        // Python 3.13.0 leaves the machine in the file's header at 0.
        const std::uint16_t machine = m_architecture.linkRegister ? EM_AARCH64 : EM_X86_64;
        table.files.binary = imageWithCallFrames(section, address, machine);
        table.rows.emplace(table.files, m_architecture.programCounter, m_architecture.stackPointer);
    }
    return &*table.rows;
}

}  // namespace ember
