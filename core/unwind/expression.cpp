#include "core/unwind/expression.h"

#include <dwarf.h>

namespace ember {
namespace {

using Word = std::uint64_t;

std::optional<Word> applyBinary(std::uint8_t opcode, Word a, Word b) {
    const auto signedA = static_cast<std::int64_t>(a);
    const auto signedB = static_cast<std::int64_t>(b);
    // clang-format off
    switch (opcode) {
    case DW_OP_plus:  return a + b;
    case DW_OP_minus: return a - b;
    case DW_OP_mul:   return a * b;
    case DW_OP_and:   return a & b;
    case DW_OP_or:    return a | b;
    case DW_OP_xor:   return a ^ b;
    case DW_OP_shl:   return b < 64 ? a << b : 0;
    case DW_OP_shr:   return b < 64 ? a >> b : 0;
    case DW_OP_shra:  return signedA >> std::min<Word>(b, 63);
    case DW_OP_eq:    return a == b;
    case DW_OP_ne:    return a != b;
    case DW_OP_lt:    return signedA < signedB;
    case DW_OP_le:    return signedA <= signedB;
    case DW_OP_gt:    return signedA > signedB;
    case DW_OP_ge:    return signedA >= signedB;
    default:          return std::nullopt;
    }
    // clang-format on
}

class StackMachine {
public:
    StackMachine(const UnwindState& state, Word cfa) : m_state(state), m_cfa(cfa) {}

    Evaluation run(const DwarfExpression& expression) {
        constexpr int maxSteps = 1000;
        auto next = expression.begin();
        for (int step = 0; next != expression.end() && m_isValid; ++step) {
            const DwarfOperation& operation = *next++;
            m_isValid = step < maxSteps;
            if (operation.opcode != DW_OP_skip && operation.opcode != DW_OP_bra) {
                execute(operation);
            } else if (operation.opcode == DW_OP_skip || pop() != 0) {
                constexpr Word jumpSize = 3;
                const Word target = operation.position + jumpSize + static_cast<std::int16_t>(operation.first);
                // libdw gives the position -1 to the operation that it prepends.
                next = std::ranges::find_if(expression, [&](const DwarfOperation& candidate) {
                    return static_cast<std::int64_t>(candidate.position) >= static_cast<std::int64_t>(target);
                });
            }
        }
        const Word result = m_state.wrapped(pop());
        return {m_isValid ? std::optional(result) : std::nullopt, m_unreadableAddress};
    }

private:
    // NOLINTBEGIN(readability-avoid-return-with-void-value): so that the operations read as a table
    void execute(const DwarfOperation& operation) {
        const std::uint8_t opcode = operation.opcode;
        if (opcode >= DW_OP_lit0 && opcode <= DW_OP_lit31)
            return push(opcode - DW_OP_lit0);
        if (opcode >= DW_OP_const1u && opcode <= DW_OP_consts)  // libdw has sign-extended them
            return push(operation.first);
        if (opcode >= DW_OP_breg0 && opcode <= DW_OP_breg31)
            return push(registerValue(opcode - DW_OP_breg0) + operation.first);
        // clang-format off
        switch (opcode) {
        case DW_OP_nop:            return;
        case DW_OP_call_frame_cfa: return push(m_cfa);
        case DW_OP_bregx:          return push(registerValue(operation.first) + operation.second);
        case DW_OP_deref:          return push(load(pop()));
        case DW_OP_plus_uconst:    return push(pop() + operation.first);
        case DW_OP_neg:            return push(-pop());
        case DW_OP_not:            return push(~pop());
        case DW_OP_dup:            return push(peek(0));
        case DW_OP_over:           return push(peek(1));
        case DW_OP_pick:           return push(peek(operation.first));
        case DW_OP_drop:           pop(); return;
        default:                   break;
        }
        // clang-format on
        const Word top = pop();
        const Word below = pop();
        if (opcode == DW_OP_swap)
            push(top);
        push(opcode == DW_OP_swap ? below : require(applyBinary(opcode, below, top)));
    }
    // NOLINTEND(readability-avoid-return-with-void-value)

    // Records a failure and continues with 0, so that operations need no checks of their own.
    Word require(std::optional<Word> value) {
        m_isValid &= value.has_value();
        return value.value_or(0);
    }
    Word registerValue(Word number) {
        return require(m_state.isKnown(number) ? std::optional(m_state[number]) : std::nullopt);
    }
    Word load(Word address) {
        const std::optional<Word> word =
            m_state.isInCopy(address) ? std::optional(m_state.wordAt(address)) : std::nullopt;
        if (!word && m_isValid)
            m_unreadableAddress = address;
        return require(word);
    }

    Word peek(Word depth) {
        return require(depth < m_size ? std::optional(m_stack.at(m_size - 1 - depth)) : std::nullopt);
    }
    Word pop() {
        const Word top = peek(0);
        m_size -= std::min<std::size_t>(m_size, 1);
        return top;
    }
    void push(Word value) {
        m_isValid &= m_size < m_stack.size();
        if (m_isValid)
            m_stack.at(m_size++) = value;
    }

    const UnwindState& m_state;
    Word m_cfa;
    std::array<Word, 16> m_stack{};
    std::size_t m_size = 0;
    bool m_isValid = true;
    std::optional<Word> m_unreadableAddress;
};

}  // namespace

Evaluation evaluate(const DwarfExpression& expression, const UnwindState& state, std::uint64_t cfa) {
    return StackMachine(state, cfa).run(expression);
}

}  // namespace ember
