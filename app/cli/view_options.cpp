#include "app/cli/view_options.h"

#include "app/options/option_values.h"
#include "core/query/filter/filter_text.h"
#include "core/query/filter/transform.h"
#include "core/query/function_lookup.h"

#include <QRegularExpression>

#include <cmath>

namespace ember {

std::vector<Option> functionSearchOptions(SearchQuery& search) {
    return {{"--search", "TEXT", Tr::tr("List or highlight only the functions with this in their name, in any case"),
             [&search](const std::string& word) { search = {QString::fromStdString(word)}; }},
            {"--search-regex", "REGEX", Tr::tr("The same by a regular expression"), [&search](const std::string& word) {
                 search = {blamingUsage([&] { return compilePattern(word).pattern(); }), true};
             }}};
}

std::vector<Option> svgViewOptions(SvgView& view) {
    const auto takeSpan = [&view](const std::string& word) {
        const QString text = QString::fromStdString(word);
        view.span = {parsePercentOfWhole(text.section(',', 0, 0)) / 100,
                     parsePercentOfWhole(text.section(',', 1)) / 100};
        if (view.span.left >= view.span.right)
            throw UsageError(Tr::tr("The range ends before it starts."));
    };
    std::vector<Option> options{
        {"--icicle", "", Tr::tr("Let an SVG’s frames hang down from the root"), setTo(view.isIcicle, true)},
        {"--zoom", "A;B;…", Tr::tr("Fill an SVG’s width with the frame at this path from the root"),
         [&view](const std::string& word) { view.zoom = parseNamePath(word); }},
        {"--span", "FROM,TO", Tr::tr("Draw only this part of that width, in percent"), takeSpan}};
    std::ranges::move(functionSearchOptions(view.search), std::back_inserter(options));
    return options;
}

SvgView resolvedIn(const Recording& recording, SvgView view) {
    for (FunctionName& name : view.zoom) {
        const std::string typed = name.modulePath.empty() ? name.fullName : name.modulePath + '`' + name.fullName;
        name = nameOf(recording, blamingUsage([&] { return lookUpFunction(recording, typed); }));
    }
    return view;
}

double parsePercentOfWhole(const QString& word) {
    bool isNumber = false;
    const double percent = word.toDouble(&isNumber);
    if (!isNumber || std::isnan(percent) || percent < 0 || percent > 100)
        throw UsageError(Tr::tr("“%1” is not a number from 0 to 100.").arg(word));
    return percent;
}

}  // namespace ember
