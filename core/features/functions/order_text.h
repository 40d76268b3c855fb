// The order and the search of a table, as the command line spells them.
#pragma once

#include "core/features/functions/report.h"
#include "core/query/function_search.h"

#include <QStringList>

namespace ember {

// `--order` and `--reverse`; nothing for the usual order, which is by `usualKey`. Names rise, and all else falls.
QStringList orderOptionsFor(const QString& key, bool isFalling, const QString& usualKey);
QStringList optionsFor(const Recording& recording, std::span<const Ratio> ratios, const ReportOrder& order);
QStringList optionsFor(const SearchQuery& search);

bool fallsByDefault(const QString& key);

// Throws an Error that lists the keys.
ReportOrder parseReportOrder(const Recording& recording, std::span<const Ratio> ratios, const QString& key,
                             bool isReversed);

}  // namespace ember
