// Filters as command-line options.
#pragma once

#include "core/query/filter/filter.h"

#include <QStringList>

namespace ember {

QString wordForEvent(const Recording& recording, EventId id);  // as `--event` takes it
// The options with which emberscope-cli applies the same filter, its event included.
QStringList optionsFor(const Recording& recording, const Filter& filter);
// Drops steps that only exclude or transform things not in the recording, as after a reload. The CLI would reject them.
Filter withoutInapplicableSteps(const Recording& recording, Filter filter);

// `FROM,TO` in seconds; either may be left out. Throws an Error that says what is wrong.
TimeRange parseTimeRange(const QString& text);
// `KEY=VALUE`, or `KEY` for any value. A `=` in the key is written `\=`.
ByLabel parseLabel(std::string_view text, bool excludes);
// Function names with `;` between them.
NamePath parseNamePath(std::string_view text);
QString writeNamePath(const Recording& recording, const NamePath& path);

// Throws an Error, with the reason, if the step cannot mean anything for this event: a pattern is malformed,
// a name is not in the recording, or its samples lack times or CPUs.
void checkStep(const Recording& recording, EventId event, const FilterStep& step);

}  // namespace ember
