// Qt treats any tooltip that looks like markup as markup. So these are always markup, with outside text escaped.
#pragma once

#include <QStringList>

#include <string>

namespace ember {

QString plainTooltip(const QString& text);
QString proseTooltip(const QString& text);  // which wraps

// The parts that richer tooltips are built from.
namespace tooltip {

constexpr qsizetype longestUnwrappedLine = 70;

QString muted(const QString& text);
QString heading(const QString& title, const QString& detail);
QString wrapped(const QString& text);
QString row(const QString& label, const QString& amountMarkup, const QString& shareMarkup);
QString table(const QString& rows);
QString lines(const QStringList& markup);

}  // namespace tooltip
}  // namespace ember
