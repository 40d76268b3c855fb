#pragma once

#include "core/features/calltree/outline.h"
#include "ui/session/profile_table.h"

namespace ember {

// Shows an Outline with a tree's mouse and key handling; its owner expands and collapses rows. Its model is a list,
// since a QTreeView recurses on a tree's depth, and would ask for a node's children on the GUI thread.
class OutlineView final : public ProfileTable {
    Q_OBJECT

public:
    explicit OutlineView(const QString& accessibleName);

    void setOutline(std::shared_ptr<const Profile> profile, Outline outline, ColumnTable table);
    void clearOutline();
    const Outline& outline() const { return m_outline; }
    QRect arrowRect(const QRect& cell, int row) const;

signals:
    void toggleRequested(int row);
    void hottestPathRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    bool isOnArrow(QPoint position) const;

    Outline m_outline;
    std::uint32_t m_greatestDepth = 0;
};

}  // namespace ember
