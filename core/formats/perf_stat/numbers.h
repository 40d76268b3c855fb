#pragma once

#include "core/features/counters/counts.h"

namespace ember {

// Parses the numbers of one text in whichever locale perf printed them, and infers the decimal mark as it goes.
class Numbers {
public:
    // Regular expressions without capture groups.
    static constexpr auto decimal = R"((?:-?\d+(?:[.,]\d+)?|-?nan|-?inf))";
    static constexpr auto count =
        R"((?:<not counted>|<not supported>|\d{1,3}(?: \d{3})+(?:[.,]\d+)?|\d+(?:[.,'’]\d+)*))";

    // Parses a metric, percentage or time, whose last separator is the decimal mark. Nothing for `nan`.
    std::optional<double> readDecimal(const QString& text);

    enum class Outcome : std::uint8_t { Read, Malformed, Ambiguous };
    // Sets the value or status of a counter whose event and unit are known.
    Outcome readCount(const QString& text, Counter& counter);

    bool hasDecimalComma() const { return m_mark == ','; }
    // Whether a number was read before the decimal mark was known, and might now be read differently.
    bool needsReparse() const { return m_wasUnsure && !m_mark.isNull(); }

private:
    QChar m_mark;
    bool m_wasUnsure = false;
};

}  // namespace ember
