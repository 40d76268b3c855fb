// The options that give a table or a flame graph the state that it can have in the window.
#pragma once

#include "app/options/syntax.h"
#include "core/formats/svg/svg_writer.h"

namespace ember {

// These refer to their argument.
std::vector<Option> functionSearchOptions(SearchQuery& search);
std::vector<Option> svgViewOptions(SvgView& view);  // with those of the search

// With the typed names of its zoom made exact. Throws a UsageError for one that the recording lacks.
SvgView resolvedIn(const Recording& recording, SvgView view);

double parsePercentOfWhole(const QString& word);  // from 0 to 100; throws a UsageError

}  // namespace ember
