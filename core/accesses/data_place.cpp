#include "core/accesses/data_place.h"

#include <QByteArray>

namespace ember {
namespace {

constexpr auto variableStartLabel = "variable-start";
constexpr auto sourceFileLabel = "variable-file";
constexpr auto sharedFileLabel = "shared-file";
constexpr auto sharedStartLabel = "shared-start";

ProcessAddress addressIn(const Label& label) {
    return ProcessAddress{QByteArray::fromStdString(label.value).toULongLong(nullptr, 16)};
}

}  // namespace

DataPlace DataPlace::of(const Labels& labels, LabelSetId set) {
    DataPlace place;
    for (const LabelId id : labels.sets[set]) {
        const Label& label = labels.all[id];
        if (label.key == mappingLabel)
            place.mapping = label.value;
        else if (label.key == variableLabel)
            place.variable = label.value;
        else if (label.key == variableIdLabel)
            place.variableId = label.value;
        else if (label.key == sourceFileLabel)
            place.sourceFile = label.value;
        else if (label.key == variableStartLabel)
            place.variableStart = addressIn(label);
        else if (label.key == sharedFileLabel)
            place.sharedFile = label.value;
        else if (label.key == sharedStartLabel)
            place.sharedStart = addressIn(label);
    }
    return place;
}

LabelSetId DataPlace::addTo(LabelsBuilder& labels, AccessSource source) const {
    LabelSet set;
    const auto add = [&](const char* key, const std::string& value) {
        if (!value.empty())
            set.push_back(labels.label({key, value}));
    };
    add(mappingLabel, mapping);
    add(variableLabel, variable);
    add(variableIdLabel, variableId);
    add(sourceFileLabel, sourceFile);
    add(variableStartLabel, variable.empty() ? "" : hexOf(variableStart));
    add(sharedFileLabel, sharedFile);
    add(sharedStartLabel, sharedFile.empty() ? "" : hexOf(sharedStart));
    add(memoryLevelLabel, source.level());
    add(accessLabel, source.operation());
    return labels.set(std::move(set));
}

std::string DataPlace::variableAt(ProcessAddress address) const {
    if (variable.empty() || address == variableStart)
        return variable;
    return variable + '+' + std::to_string(raw(address) - raw(variableStart));
}

std::string hexOf(ProcessAddress address) {
    return "0x" + QByteArray::number(qulonglong{raw(address)}, 16).toStdString();
}

bool isPlaceDetail(const Label& label) {
    return label.key == variableIdLabel || label.key == sourceFileLabel || label.key == variableStartLabel ||
           label.key == sharedFileLabel || label.key == sharedStartLabel;
}

}  // namespace ember
