#pragma once

#include "core/features/events/catalogue.h"

#include <QAbstractTableModel>
#include <QIcon>

namespace ember {

// Some of a catalogue's events, each with the first sentence about it.
class EventListModel final : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, BriefColumn, ColumnCount };

    // The icons of an available and an unavailable event.
    EventListModel(const QIcon& works, const QIcon& lacks) : m_marks{works, lacks} {}

    void setContent(std::shared_ptr<const Catalogue> catalogue, std::vector<std::size_t> indexes);
    const EventInfo& eventAt(int row) const { return m_catalogue->events()[m_indexes[row]]; }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(m_indexes.size()); }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::array<QIcon, 2> m_marks;
    std::shared_ptr<const Catalogue> m_catalogue;
    std::vector<std::size_t> m_indexes;
};

}  // namespace ember
