// Counts as text, shared by the GUI and the CLI.
#pragma once

#include "core/base/diagnostic.h"
#include "core/features/counters/breakdown.h"
#include "core/features/counters/comparison.h"

namespace ember {

struct CountRow {
    enum class Verdict : std::uint8_t { None, Better, Worse };

    Quantity::Kind kind{};
    QString title;
    QString scope;
    QString value;  // or why there is none
    bool isMeasured = true;
    QString spread;
    QString rate;
    QString note;  // says that it is a multiplexed estimate
    QString meaning;
    QString before;  // these four only in a comparison
    QString change;
    QString interval;
    Verdict verdict = Verdict::None;
};

// With a `baseline`, also the rows that only it has.
std::vector<CountRow> countRowsOf(const Counts& counts, const Counts* baseline = nullptr);

QString titleOf(Quantity::Kind kind);
QString titleOf(const Quantity& quantity);
QString formatValue(const Quantity& quantity);              // or why it has none
QString formatAmount(Amount amount, const QString& unit);   // with about four digits
QString formatCounted(Amount amount, const QString& unit);  // a whole number keeps all digits
QString headlineOf(const Counts& counts);

// The run's own warnings, and other caveats.
std::vector<Diagnostic> cautionsOn(const Counts& counts);

// One sentence on the bottleneck, or that there is none.
QString verdictOf(const Breakdown& breakdown);
QString formatShare(const NodeShare& share);

}  // namespace ember
