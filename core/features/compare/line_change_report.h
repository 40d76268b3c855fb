#pragma once

#include "core/features/compare/line_changes.h"

namespace ember {

// The function's lines, both versions side by side. It must not outlive its arguments.
ColumnTable lineChangeTable(const Comparison& comparison, const SourceChanges& changes);

// `parse, in parser.c: 1.67 s → 470 ms: …`
QString describeSourceChanges(const ComparedProfile& compared, const SourceChanges& changes);
// What the lines leave out, or may have wrong. Empty if there is nothing to say.
QString notesOnSourceChanges(const Comparison& comparison, const SourceChanges& changes);

QString markOf(LineChange::Edit edit);  // as in a patch; `~` is a changed line

}  // namespace ember
