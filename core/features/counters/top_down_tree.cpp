#include "core/features/counters/top_down_tree.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ember {
namespace {

std::vector<TopDownNode> readNodes() {
    QFile file(":/counters/nodes.json");
    file.open(QFile::ReadOnly);
    const QJsonArray entries = QJsonDocument::fromJson(file.readAll()).array();
    std::vector<TopDownNode> nodes;
    nodes.reserve(entries.size());  // keeps parent pointers valid
    for (const QJsonValue entry : entries) {
        const auto found = std::ranges::find(nodes, entry["parent"].toString(), &TopDownNode::name);
        const TopDownNode* parent = found == nodes.end() ? nullptr : &*found;
        nodes.push_back({.name = entry["name"].toString(),
                         .parent = parent,
                         .level = parent ? parent->level + 1 : 1,
                         .threshold = entry["over"].isDouble() ? std::optional(entry["over"].toDouble()) : std::nullopt,
                         .mattersAlone = entry["alone"].toBool(),
                         .aliases = entry["aliases"].toVariant().toStringList(),
                         .event = entry["event"].toString(),
                         .title = LocalizedText::of(entry["title"]),
                         .meaning = LocalizedText::of(entry["meaning"]),
                         .advice = LocalizedText::of(entry["try"])});
    }
    return nodes;
}

}  // namespace

const std::vector<TopDownNode>& topDownNodes() {
    static const std::vector<TopDownNode> nodes = readNodes();
    return nodes;
}

std::vector<const TopDownNode*> childrenOf(const TopDownNode* parent) {
    std::vector<const TopDownNode*> children;
    for (const TopDownNode& node : topDownNodes()) {
        if (node.parent == parent)
            children.push_back(&node);
    }
    return children;
}

const TopDownNode* topDownNodeNamed(const QString& printed) {
    QString name = printed.section(':', 0, 0).toLower().replace(' ', '_');
    if (name.startsWith("tma_"))
        name.remove(0, 4);
    const auto found = std::ranges::find_if(
        topDownNodes(), [&](const TopDownNode& node) { return node.name == name || node.aliases.contains(name); });
    return found == topDownNodes().end() ? nullptr : &*found;
}

}  // namespace ember
