#pragma once

#include "core/features/events/catalogue.h"

#include <QTreeWidget>

namespace ember {

// A catalogue's categories and their groups, each with its number of matching events.
class CategoryTree : public QTreeWidget {
    Q_OBJECT

public:
    CategoryTree();

    // Branches without a match are hidden. If the current one is, "All" is selected instead.
    void count(const Catalogue& catalogue, const std::vector<std::size_t>& indexes);
    bool currentHolds(const EventInfo& event) const;
    // The current branch's title and description.
    std::pair<QString, QString> describeCurrent() const;

signals:
    void branchChosen();

private:
    QTreeWidgetItem* branchFor(Category category, const QString& group);

    std::map<std::pair<Category, QString>, QTreeWidgetItem*> m_branches;  // an empty group is the category
};

}  // namespace ember
