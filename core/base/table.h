#pragma once

#include "core/base/huge_pages.h"
#include "core/base/ids.h"

#include <cstddef>
#include <iterator>
#include <utility>
#include <vector>

namespace ember {

// The ids from `first` up to, but not including, `last`.
template <class Id>
struct IdRange {
    struct Iterator {
        using value_type = Id;
        using difference_type = std::ptrdiff_t;

        Id id{};

        Id operator*() const { return id; }
        Iterator& operator++() {
            id = Id(raw(id) + 1);
            return *this;
        }
        Iterator operator++(int) { return {std::exchange(id, Id(raw(id) + 1))}; }
        bool operator==(const Iterator&) const = default;
    };

    Id first{};
    Id last{};

    Iterator begin() const { return {first}; }
    Iterator end() const { return {last}; }
};

// A vector that is indexed by one kind of id, and by nothing else.
template <class Id, class Row>
class Table {
public:
    Table() = default;
    explicit Table(std::size_t size, const Row& value = Row{}) : m_rows(size, value) {}

    Id add(Row row) {
        m_rows.push_back(std::move(row));
        return Id(m_rows.size() - 1);
    }
    void reserve(std::size_t size) { m_rows.reserve(size); }

    decltype(auto) operator[](Id id) { return m_rows[raw(id)]; }
    decltype(auto) operator[](Id id) const { return m_rows[raw(id)]; }

    std::size_t size() const { return m_rows.size(); }
    bool empty() const { return m_rows.empty(); }
    IdRange<Id> ids() const { return {Id{}, Id(m_rows.size())}; }

    auto begin() { return m_rows.begin(); }
    auto end() { return m_rows.end(); }
    auto begin() const { return m_rows.begin(); }
    auto end() const { return m_rows.end(); }

    bool operator==(const Table&) const = default;

private:
    std::vector<Row, HugePageAllocator<Row>> m_rows;
};

}  // namespace ember
