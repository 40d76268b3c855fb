#pragma once

#include "core/base/progress.h"
#include "core/query/filter/call_tree.h"
#include "core/query/filter/filter.h"

class QRegularExpression;

namespace ember {

// The recording's stacks after the filter's stack steps. Throws an Error for a malformed pattern.
CallTree treeFor(const Recording& recording, const Filter& filter);

// The same from an existing tree: `plain` has only the filter's plain part applied. Throws Cancelled.
CallTree transformed(const Recording& recording, const CallTree& plain, const Filter& filter,
                     const Progress& progress = {});

// Throws an Error that says what is wrong with a malformed one.
QRegularExpression compilePattern(const std::string& expression);
// Matches the function's own name, and those of functions that were folded into it.
bool matchesAName(const QRegularExpression& pattern, const Function& function);

}  // namespace ember
