#pragma once

#include "core/features/compare/compared_profile.h"

namespace ember {

// A few lines for a pull request: the verdict, the totals and the largest changes, with a link to the flame graph if
// `graph`, a path relative to the summary, is not empty. Whatever comes from a recording is in a code span.
QString markdownSummary(const ComparedProfile& compared, const Verdict& verdict, const Path& graph = {});

}  // namespace ember
