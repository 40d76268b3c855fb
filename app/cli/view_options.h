// The options that reproduce the GUI's search and zoom in a table or flame graph.
#pragma once

#include "app/options/syntax.h"
#include "core/formats/svg/svg_writer.h"

namespace ember {

// The options write to their argument.
std::vector<Option> functionSearchOptions(SearchQuery& search);
std::vector<Option> svgViewOptions(SvgView& view);  // includes the search options

// Resolves the function names typed for the zoom. Throws a UsageError for one that is not in the recording.
SvgView resolvedIn(const Recording& recording, SvgView view);

double parsePercentOfWhole(const QString& word);  // from 0 to 100; throws a UsageError

}  // namespace ember
