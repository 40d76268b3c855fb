#pragma once

#include "core/features/compare/comparison.h"
#include "core/features/ratios/ratio.h"
#include "core/query/profile.h"

#include <QAbstractTableModel>

namespace ember {

// What all lists of costs have in common. Each keeps the profile that its rows come from, which may be older than
// the session's.
class CostModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    const std::shared_ptr<const Profile>& profile() const { return m_profile; }  // null while there are no rows
    virtual std::optional<FunctionId> functionAt(int row) const = 0;

    int rowCount(const QModelIndex& parent = {}) const final { return parent.isValid() ? 0 : rows(); }
    int columnCount(const QModelIndex& parent = {}) const final { return parent.isValid() ? 0 : columns(); }
    QVariant data(const QModelIndex& index, int role) const final;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const final;

protected:
    struct Heading {
        QString title;
        QString explanation;
        bool isCost = false;
    };

    virtual int rows() const = 0;
    virtual int columns() const = 0;
    virtual Heading heading(int column) const = 0;
    virtual QVariant cell(int row, int column, int role) const = 0;

    // Resets the model around `takeRows`.
    void replace(std::shared_ptr<const Profile> profile, const std::function<void()>& takeRows);

    static Heading selfHeading();
    static Heading totalHeading();
    static QVariant costCell(const Event& event, Weight weight, Weight whole, int role);
    QVariant costCell(Weight weight, int role) const;  // of the whole profile
    static QVariant ratioCell(const Ratio& ratio, const RatioValue& value, int role);
    QVariant sideCell(const CostChange& change, Side side, int role) const;  // these two while the profile is compared
    QVariant changeCell(const CostChange& change, int role) const;
    QVariant functionCell(FunctionId function, int role) const;
    QVariant moduleCell(FunctionId function, int role) const;

private:
    std::shared_ptr<const Profile> m_profile;
};

}  // namespace ember
