#include "core/model/labels.h"

#include <algorithm>

namespace ember {

bool Labels::hasKey(std::string_view key) const {
    return std::ranges::any_of(all, [&](const Label& label) { return label.key == key; });
}

bool Labels::has(std::string_view key, std::string_view value) const {
    return std::ranges::any_of(all, [&](const Label& label) { return label.key == key && label.value == value; });
}

LabelId LabelsBuilder::label(const Label& label) {
    const auto [known, isNew] = m_ids.try_emplace(label);
    if (isNew)
        known->second = m_labels.all.add(label);
    return known->second;
}

LabelSetId LabelsBuilder::set(LabelSet labels) {
    std::ranges::sort(labels);
    labels.erase(std::ranges::unique(labels).begin(), labels.end());
    const auto [known, isNew] = m_setIds.try_emplace(labels);
    if (isNew)
        known->second = m_labels.sets.add(std::move(labels));
    return known->second;
}

Table<LabelSetId, LabelSetId> LabelsBuilder::add(const Labels& labels) {
    Table<LabelSetId, LabelSetId> ids;
    for (LabelSet members : labels.sets) {
        for (LabelId& id : members)
            id = label(labels.all[id]);
        ids.add(set(std::move(members)));
    }
    return ids;
}

}  // namespace ember
