#include "core/symbols/dwarf/call_frame_info.h"

#include <dwarf.h>
#include <elfutils/libdw.h>
#include <gelf.h>

namespace ember {
namespace {

using Kind = ValueRule::Kind;
using Operations = std::span<const Dwarf_Op>;

enum class Yields : std::uint8_t { Address, Value };

ValueRule reduceOperations(Operations operations, Yields yields, std::deque<DwarfExpression>& expressions) {
    if (operations.empty())
        return {};
    if (operations.back().atom == DW_OP_stack_value) {
        operations = operations.first(operations.size() - 1);
        yields = Yields::Value;
    }
    const auto isRegister = [&](std::uint8_t opcode) {
        return operations.size() == 1 && operations[0].atom == opcode && operations[0].number <= UINT8_MAX;
    };
    if (isRegister(DW_OP_regx) || (isRegister(DW_OP_bregx) && yields == Yields::Value)) {
        return {.kind = Kind::RegisterPlus,
                .source = static_cast<std::uint8_t>(operations[0].number),
                .offset = operations[0].atom == DW_OP_regx ? 0 : static_cast<std::int32_t>(operations[0].number2)};
    }
    const bool hasOffset = operations.size() == 2 && operations[1].atom == DW_OP_plus_uconst;
    if ((operations.size() == 1 || hasOffset) && operations[0].atom == DW_OP_call_frame_cfa) {
        return {.kind = yields == Yields::Value ? Kind::CfaPlus : Kind::SavedAtCfaPlus,
                .offset = hasOffset ? static_cast<std::int32_t>(operations[1].number) : 0};
    }

    DwarfExpression& expression = expressions.emplace_back();
    for (const Dwarf_Op& operation : operations)
        expression.push_back({operation.atom, operation.number, operation.number2, operation.offset});
    if (yields == Yields::Address)
        expression.push_back({.opcode = DW_OP_deref, .position = INT32_MAX});
    return {.kind = Kind::Computed, .expression = &expression};
}

ValueRule reduceRegister(Dwarf_Frame* row, int number, std::deque<DwarfExpression>& expressions) {
    std::array<Dwarf_Op, 3> room{};
    Dwarf_Op* operations = nullptr;
    std::size_t count = 0;
    if (dwarf_frame_register(row, number, room.data(), &operations, &count) != 0)
        return {};
    const auto target = static_cast<std::uint8_t>(number);
    if (!operations)  // libdw's way to say "same value"
        return {.kind = Kind::RegisterPlus, .source = target, .target = target};
    ValueRule rule = reduceOperations({operations, count}, Yields::Address, expressions);
    rule.target = target;
    return rule;
}

// A second handle, in which that section has no name.
std::unique_ptr<ElfFile> withSectionHidden(const ElfFile& binary, const char* name) {
    std::unique_ptr<ElfFile> copy = binary.section(name) ? binary.reopen() : nullptr;
    GElf_Shdr header;
    if (!copy || !gelf_getshdr(copy->section(name)->handle, &header))
        return nullptr;
    header.sh_name = 0;
    gelf_update_shdr(copy->section(name)->handle, &header);
    copy->closeDescriptor();
    return copy;
}

// libdw finds the index of .eh_frame only if its section comes first, which with gold it does not, and then reads all
// entries up to the one that it wants. Where it finds no .eh_frame section, it goes by the program header, which has
// both.
std::unique_ptr<ElfFile> withIndexInSight(const ElfFile* binary) {
    const ElfSection* frames = binary ? binary->section(".eh_frame") : nullptr;
    const ElfSection* index = binary ? binary->section(".eh_frame_hdr") : nullptr;
    return frames && index && index > frames ? withSectionHidden(*binary, ".eh_frame") : nullptr;
}

struct TableRow {
    std::unique_ptr<Dwarf_Frame, decltype(&std::free)> frame{nullptr, &std::free};
    Dwarf_Addr start = 0;
    Dwarf_Addr end = 0;
};

TableRow rowAt(Dwarf_CFI* table, Dwarf_Addr address) {
    TableRow row;
    if (Dwarf_Frame* frame = nullptr; dwarf_cfi_addrframe(table, address, &frame) == 0) {
        row.frame.reset(frame);
        dwarf_frame_info(frame, &row.start, &row.end, nullptr);
    }
    return row;
}

}  // namespace

CallFrameInfo::CallFrameInfo(const ModuleFiles& files, int registerCount, int stackPointer)
    : m_files(files),
      m_registerCount(registerCount),
      m_stackPointer(stackPointer),
      m_indexedBinary(withIndexInSight(files.binary.get())),
      m_ehFrame{m_indexedBinary ? dwarf_getcfi_elf(m_indexedBinary->handle()) : nullptr} {
    if (!m_ehFrame.table && files.binary)
        m_ehFrame.table = dwarf_getcfi_elf(files.binary->handle());
}

CallFrameInfo::~CallFrameInfo() {
    dwarf_cfi_end(m_ehFrame.table);
    dwarf_cfi_end(m_unindexed.table);
}

const FrameRule* CallFrameInfo::ruleAt(ElfAddress address) {
    dwarf_errno();  // clears it
    if (const FrameRule* rule = ruleAt(m_ehFrame, address))
        return rule;
    if (const FrameRule* rule = m_ehFrame.table && dwarf_errno() == 0 ? ruleBehindEmptyEntry(address) : nullptr)
        return rule;
    if (!std::exchange(m_hasTriedDebugFrame, true))
        openDebugFrame();
    return ruleAt(m_debugFrame, address);
}

// Where an empty function shares its address with the next one, lld's index has only the empty one. libdw then fails
// without an error.
const FrameRule* CallFrameInfo::ruleBehindEmptyEntry(ElfAddress address) {
    if (!m_unindexedBinary) {
        m_unindexedBinary = withSectionHidden(*m_files.binary, ".eh_frame_hdr");
        m_unindexed.table = m_unindexedBinary ? dwarf_getcfi_elf(m_unindexedBinary->handle()) : nullptr;
    }
    return ruleAt(m_unindexed, address);
}

const FrameRule* CallFrameInfo::ruleAt(Source& source, ElfAddress address) {
    if (!source.table)
        return nullptr;
    std::vector<KnownRow>& nearby = source.rowsByKibibyte[raw(address) / 1024];
    for (const KnownRow& known : nearby) {
        if (known.start <= raw(address) && raw(address) < known.end)
            return known.rule;
    }
    const TableRow row = rowAt(source.table, raw(address));
    if (!row.frame)
        return nullptr;
    // After DW_CFA_restore_state, libdw gives the start of the row that was restored.
    const bool isStartRight = row.start == raw(address) || rowAt(source.table, row.start).end == row.end;
    nearby.push_back(
        {isStartRight ? row.start : raw(address), row.end, &m_rules.emplace_back(reduce(row.frame.get()))});
    return nearby.back().rule;
}

FrameRule CallFrameInfo::reduce(Dwarf_Frame* row) {
    FrameRule rule;
    const int returnColumn = dwarf_frame_info(row, nullptr, nullptr, &rule.isSignalFrame);
    rule.returnAddress = reduceRegister(row, returnColumn, m_expressions);

    Dwarf_Op* operations = nullptr;
    if (std::size_t count = 0; dwarf_frame_cfa(row, &operations, &count) == 0)
        rule.cfa = reduceOperations({operations, count}, Yields::Value, m_expressions);

    // "Undefined" is taken as "same value" too, since libdw says it of x86-64's rbx, which callees do preserve.
    for (int number = 0; number < m_registerCount; ++number) {
        const ValueRule saved = reduceRegister(row, number, m_expressions);
        const bool isKept = saved.kind == Kind::RegisterPlus && saved.source == saved.target && saved.offset == 0;
        const bool isCfa = number == m_stackPointer && saved.kind == Kind::CfaPlus && saved.offset == 0;
        if (saved.kind == Kind::SavedAtCfaPlus)
            rule.saved.push_back({saved.target, saved.offset});
        else if (saved.kind != Kind::Undefined && !isKept && !isCfa)
            rule.derived.push_back(saved);
    }
    rule.isPlain = rule.cfa.kind == Kind::RegisterPlus && std::cmp_equal(rule.cfa.source, m_stackPointer) &&
                   rule.cfa.offset > 0 && rule.returnAddress.kind == Kind::SavedAtCfaPlus && rule.derived.empty() &&
                   !rule.isSignalFrame && std::ranges::count(rule.saved, m_stackPointer, &SavedRegister::number) == 0;
    return rule;
}

void CallFrameInfo::openDebugFrame() {
    for (const ElfFile* file : m_files.all()) {
        if (!m_debugInfo)
            m_debugInfo = DebugInfo::forCallFrames(*file);
    }
    m_debugFrame.table = m_debugInfo ? dwarf_getcfi(m_debugInfo->handle()) : nullptr;
}

}  // namespace ember
