#pragma once

#include "core/features/counters/breakdown.h"

#include <QTreeWidget>

namespace ember {

// The nodes of a breakdown with their shares and thresholds, opened along the bottleneck's path.
class NodeTree : public QTreeWidget {
    Q_OBJECT
public:
    NodeTree();

    // Keeps the user's expansion and selection while the bottleneck is the same.
    void setBreakdown(const Breakdown& breakdown);
    void select(const TopDownNode* node);
    const TopDownNode* selectedNode() const;

protected:
    void changeEvent(QEvent* event) override;

private:
    void fill(QTreeWidgetItem& item, const TopDownNode& node) const;

    Breakdown m_breakdown;
    std::vector<const TopDownNode*> m_path;
    std::map<const TopDownNode*, QTreeWidgetItem*> m_items;  // for every node; those without a share are hidden
};

}  // namespace ember
