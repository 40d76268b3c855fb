#include "core/query/function_search.h"

#include "core/query/filter/transform.h"

#include <QRegularExpression>

namespace ember {

SearchResult searchFunctions(const Recording& recording, const Costs& costs, const SearchQuery& query,
                             const Progress& progress) {
    QRegularExpression pattern =
        compilePattern((query.isRegularExpression ? query.text : QRegularExpression::escape(query.text)).toStdString());
    pattern.setPatternOptions(QRegularExpression::CaseInsensitiveOption);

    const CallTree& tree = costs.tree();
    SearchResult result{.isMatch = Table<FunctionId, bool>(recording.functions().size()), .query = query};
    Table<FunctionId, bool> isTried(recording.functions().size());
    NodeId countedUpTo = NodeId::Root;  // the end of the last matching subtree; matches inside it are nested
    for (const NodeId node : tree.descendants(NodeId::Root)) {
        const FunctionId function = tree.function(node);
        if (!isTried[function] && costs.total(node) > 0) {
            progress.throwIfCancelled();
            isTried[function] = true;
            if (matchesAName(pattern, recording.functions()[function])) {
                result.isMatch[function] = true;
                ++result.functionCount;
            }
        }
        if (result.isMatch[function] && node >= countedUpTo) {
            result.weight += costs.total(node);
            countedUpTo = tree.subtreeEnd(node);
        }
    }
    return result;
}

}  // namespace ember
