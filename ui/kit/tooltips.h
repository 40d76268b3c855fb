// Qt takes any tooltip that looks like markup for markup. These are markup, with all outside text escaped.
#pragma once

#include <QStringList>

#include <string>

namespace ember {

QString plainTooltip(const QString& text);
QString proseTooltip(const QString& text);      // which wraps
QString eventTooltip(const std::string& name);  // as recorded, and what we know of it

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
