// What `diff` prints around its table, in text and in JSON.
#pragma once

#include "core/features/compare/compared_profile.h"
#include "core/table/table_output.h"

namespace ember {

// The verdict, the totals and the largest changes.
void addVerdict(TableOutput& output, const ComparedProfile& compared, const Verdict& verdict);

// The verdict's advice, with the options that follow it.
QString adviceFor(const Comparison& comparison, const Verdict& verdict);

}  // namespace ember
