#include "core/features/counters/counter_name.h"

#include "core/features/events/canonical_names.h"

#include <QHash>
#include <QRegularExpression>

namespace ember {
namespace {

QString withDecimalTerms(const QString& name) {
    QStringList terms = name.split(',');
    for (QString& term : terms) {
        if (const QString value = term.section('=', 1); value.startsWith("0x"))
            term = term.section('=', 0, 0) + '=' + QString::number(value.toULongLong(nullptr, 16));
    }
    return terms.join(',');
}

CounterName takeApart(QString text) {
    static const QRegularExpression wrapped(
        R"(^(?:cpu|software|tool|(cpu_[a-z]+|armv\d\w*|apple_\w+))/(?:event=(?=[a-z]))?(.+)/(\w*)$)");
    static const QRegularExpression trailingModifiers(R"((?::|(?<=/))([ukhGHIpPDeWSb]+)$)");
    static const QRegularExpression samplingTerms(R"([/,](?:period|freq|call-graph)=\w+/?)");
    CounterName name;
    QString letters;
    if (text.endsWith(']')) {  // `cycles [cpu_core]`
        name.coreType = text.section(" [", 1).startsWith("cpu_") ? text.section(" [", 1).chopped(1) : QString();
        text = text.section(" [", 0, 0);
    }
    if (const QRegularExpressionMatch match = wrapped.match(text); match.hasMatch()) {
        name.coreType = match.captured(1);
        text = match.captured(2);
        letters = match.captured(3);
    }
    if (text.startsWith("cpu_core.") || text.startsWith("cpu_atom.")) {  // our own names for raw codes on a hybrid CPU
        name.coreType = text.section('.', 0, 0);
        text = text.section('.', 1);
    }
    if (const QRegularExpressionMatch match = trailingModifiers.match(text); match.hasMatch()) {
        letters += match.captured(1);
        text.truncate(match.capturedStart());
    }
    for (const QChar letter : QStringLiteral("ukhGHI")) {
        if (letters.contains(letter))
            name.modifiers += letter;
    }
    name.plain = canonicalEventName(withDecimalTerms(text.remove(samplingTerms).toLower()));
    const QString armName = nameOfArmCode(name.plain);
    name.onArm = armName.isEmpty() ? name.plain : armName;
    if (name.coreType.startsWith("armv"))
        name.plain = name.onArm;
    return name;
}

}  // namespace

// Cached, since intervals repeat a few names thousands of times.
CounterName CounterName::of(const QString& printed) {
    thread_local QHash<QString, CounterName> known;
    auto found = known.find(printed);
    if (found == known.end())
        found = known.insert(printed, takeApart(printed));
    return *found;
}

bool CounterName::isAlwaysZero() const {
    return modifiers.contains('u') && !modifiers.contains('k') && happensOnlyInKernel(plain);
}

}  // namespace ember
