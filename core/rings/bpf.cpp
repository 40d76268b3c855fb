#include "core/rings/bpf.h"

#include <sys/syscall.h>

#include <bit>
#include <cerrno>
#include <cstring>
#include <system_error>

namespace ember {
namespace {

// The kernel wants every unused byte to be zero, which braces do not promise for a union.
bpf_attr emptyBpfRequest() {
    bpf_attr request;
    std::memset(&request, 0, sizeof request);
    return request;
}

Descriptor createBpfObject(bpf_cmd command, const bpf_attr& request) {
    Descriptor object(int(syscall(SYS_bpf, command, &request, sizeof request)));
    if (!object.isOpen())
        throw std::system_error(errno, std::generic_category());
    return object;
}

}  // namespace

BpfMap::BpfMap(bpf_map_type type, std::size_t keySize, std::size_t valueSize, std::size_t capacity) {
    bpf_attr request = emptyBpfRequest();
    request.map_type = type;
    request.key_size = keySize;
    request.value_size = valueSize;
    request.max_entries = capacity;
    request.map_flags = type == BPF_MAP_TYPE_HASH ? BPF_F_NO_PREALLOC : 0;
    m_map = createBpfObject(BPF_MAP_CREATE, request);
}

bool BpfMap::change(bpf_cmd command, const void* key, const void* value) const {
    bpf_attr request = emptyBpfRequest();
    request.map_fd = descriptor();
    request.key = std::bit_cast<std::uintptr_t>(key);
    request.value = std::bit_cast<std::uintptr_t>(value);
    return syscall(SYS_bpf, command, &request, sizeof request) == 0;
}

void BpfAssembler::set(Register target, const Value& value) {
    if (const auto* word = std::get_if<Word>(&value)) {
        append(BPF_LDX | BPF_MEM | BPF_DW, target, word->base, word->offset, 0);
    } else if (const auto* address = std::get_if<AddressOf>(&value)) {
        append(BPF_ALU64 | BPF_MOV | BPF_X, target, address->word.base, 0, 0);
        append(BPF_ALU64 | BPF_ADD, target, 0, 0, address->word.offset);
    } else if (const auto* map = std::get_if<const BpfMap*>(&value)) {
        appendWide(target, BPF_PSEUDO_MAP_FD, (*map)->descriptor());
    } else if (const auto* number = std::get_if<std::int64_t>(&value)) {
        appendWide(target, 0, *number);
    } else {
        append(BPF_ALU64 | BPF_MOV | BPF_X, target, std::get<Register>(value), 0, 0);
    }
}

void BpfAssembler::set(Word target, const Value& value) {
    set(R5, value);
    append(BPF_STX | BPF_MEM | BPF_DW, target.base, R5, target.offset, 0);
}

void BpfAssembler::apply(Register target, Operation operation, const Value& value) {
    appendWith(BPF_ALU64 | int{operation}, target, value);
}

void BpfAssembler::call(bpf_func_id helper, std::initializer_list<Value> arguments) {
    for (int next = R1; const Value& argument : arguments)
        set(Register(next++), argument);
    append(BPF_JMP | BPF_CALL, 0, 0, 0, helper);
}

void BpfAssembler::exit(std::int64_t result) {
    set(R0, result);
    append(BPF_JMP | BPF_EXIT, 0, 0, 0, 0);
}

BpfAssembler::Label BpfAssembler::newLabel() {
    m_places.push_back(0);
    return Label(m_places.size() - 1);
}

void BpfAssembler::place(Label label) {
    m_places[std::size_t(label)] = m_code.size();
}

void BpfAssembler::jump(Label label) {
    m_jumps.emplace_back(m_code.size(), label);
    append(BPF_JMP | BPF_JA, 0, 0, 0, 0);
}

void BpfAssembler::jumpIf(Register left, Comparison comparison, const Value& right, Label label) {
    appendWith(BPF_JMP | int{comparison}, left, right);
    m_jumps.emplace_back(m_code.size() - 1, label);
}

void BpfAssembler::loop(Register counter, int limit, Label exhausted, const std::function<void(Label end)>& body) {
    const Label round = newLabel();
    const Label end = newLabel();
    set(counter, 0);
    place(round);
    body(end);
    apply(counter, Add, 1);
    jumpIf(counter, IsBelow, limit, round);
    jump(exhausted);
    place(end);
}

Descriptor BpfAssembler::load(bpf_prog_type type, std::string_view name) const {
    std::vector<bpf_insn> code = m_code;
    for (const auto& [from, label] : m_jumps)
        code[from].off = std::int16_t(m_places[std::size_t(label)] - from - 1);
    bpf_attr request = emptyBpfRequest();
    request.prog_type = type;
    request.insns = std::bit_cast<std::uintptr_t>(code.data());
    request.insn_cnt = code.size();
    request.license = std::bit_cast<std::uintptr_t>(&"GPL");
    name.copy(&request.prog_name[0], sizeof request.prog_name - 1);
    return createBpfObject(BPF_PROG_LOAD, request);
}

void BpfAssembler::append(int code, int target, int source, std::ptrdiff_t offset, std::int64_t number) {
    m_code.push_back(
        {std::uint8_t(code), std::uint8_t(target), std::uint8_t(source), std::int16_t(offset), std::int32_t(number)});
}

// An instruction's second operand is a register or a number of 32 bits.
void BpfAssembler::appendWith(int code, Register left, const Value& right) {
    if (const auto* number = std::get_if<std::int64_t>(&right); number && std::in_range<std::int32_t>(*number)) {
        append(code, left, 0, 0, *number);
    } else {
        set(R5, right);
        append(code | BPF_X, left, R5, 0, 0);
    }
}

void BpfAssembler::appendWide(Register target, int kind, std::int64_t number) {
    append(BPF_LD | BPF_DW, target, kind, 0, number);
    append(0, 0, 0, 0, std::int64_t(std::uint64_t(number) >> 32U));
}

}  // namespace ember
