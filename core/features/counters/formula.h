#pragma once

#include <QHash>
#include <QStringList>

#include <span>
#include <vector>

namespace ember {

// Arithmetic on counts. docs/counting.md describes the language.
class Formula {
public:
    // A name in `definitions` stands for that formula, and any other for an event. Throws an Error.
    explicit Formula(const QString& text, const QHash<QString, QString>& definitions = {});

    // The events that it uses, as CounterName::plain, in order of first appearance.
    const QStringList& events() const { return m_events; }
    // Takes a value for each event. NaN means missing, in the values and in the result.
    double evaluate(std::span<const double> values) const;

private:
    enum class Operation : std::uint8_t {
        Number,
        Event,
        Add,
        Subtract,
        Multiply,
        Divide,
        Less,
        Greater,
        Min,
        Max,
        First,
        If,
        Parenthesis
    };
    struct Step {
        Operation operation{};
        double number = 0;
        qsizetype count = 0;  // of its arguments; for an event, its index
    };
    class Compiler;

    static double apply(Operation operation, std::span<const double> arguments);

    std::vector<Step> m_steps;  // in postfix order
    QStringList m_events;
};

}  // namespace ember
