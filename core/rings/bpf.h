// As much of BPF as a SampleProbe needs. Programs are assembled here, without libbpf or a compiler.
#pragma once

#include "core/base/descriptor.h"

#include <linux/bpf.h>

#include <cstdint>
#include <functional>
#include <variant>
#include <vector>

namespace ember {

class BpfMap {
public:
    // Throws a std::system_error, as for a user without CAP_BPF.
    BpfMap(bpf_map_type type, std::size_t keySize, std::size_t valueSize, std::size_t capacity);

    int descriptor() const { return m_map.descriptor(); }
    // False if it is full.
    bool set(const auto& key, const auto& value) const { return change(BPF_MAP_UPDATE_ELEM, &key, &value); }
    void erase(const auto& key) const { change(BPF_MAP_DELETE_ELEM, &key, nullptr); }

private:
    bool change(bpf_cmd command, const void* key, const void* value) const;

    Descriptor m_map;
};

// Each statement appends instructions to a program. All values have 64 bits.
class BpfAssembler {
public:
    // A call returns in R0 and overwrites R1 to R5. Any statement may overwrite R5.
    enum Register : std::uint8_t { R0, R1, R2, R3, R4, R5, R6, R7, R8, R9, Stack };
    enum Comparison : std::uint8_t { Equals = BPF_JEQ, Differs = BPF_JNE, Exceeds = BPF_JGT, IsBelow = BPF_JLT };
    enum Operation : std::uint8_t { Add = BPF_ADD, Subtract = BPF_SUB, And = BPF_AND };
    enum class Label : std::uint32_t {};

    struct Word {
        Register base{};
        std::ptrdiff_t offset = 0;
    };
    struct AddressOf {
        Word word;
    };
    using Value = std::variant<std::int64_t, Register, Word, AddressOf, const BpfMap*>;

    void set(Register target, const Value& value);
    void set(Word target, const Value& value);
    void apply(Register target, Operation operation, const Value& value);
    void call(bpf_func_id helper, std::initializer_list<Value> arguments);
    void exit(std::int64_t result);

    Label newLabel();
    void place(Label label);
    void jump(Label label);
    void jumpIf(Register left, Comparison comparison, const Value& right, Label label);
    // The body ends the loop by jumping to the label that it is given. If it has not after `limit` rounds, the program
    // goes on at `exhausted`. The kernel verifies each round, so loading takes longer with a higher limit.
    void loop(Register counter, int limit, Label exhausted, const std::function<void(Label end)>& body);

    // Throws a std::system_error if the kernel refuses it.
    Descriptor load(bpf_prog_type type, std::string_view name) const;

private:
    void append(int code, int target, int source, std::ptrdiff_t offset, std::int64_t number);
    void appendWith(int code, Register left, const Value& right);
    void appendWide(Register target, int kind, std::int64_t number);

    std::vector<bpf_insn> m_code;
    std::vector<std::size_t> m_places;                   // of each label
    std::vector<std::pair<std::size_t, Label>> m_jumps;  // each with its own place
};

}  // namespace ember
