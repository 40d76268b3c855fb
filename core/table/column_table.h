// One description of a table's columns gives its text, its CSV and JSON, and the window's model:
//
//     ColumnTable table(style);
//     const auto of = table.setRows(std::move(locks));
//     table.field("pid", of(&Lock::pid));                                          // only in JSON and CSV
//     table.label("name", Tr::tr("Lock"), of(labelOf));                            // only displayed
//     table.number("wait_ns", Tr::tr("Wait time"), of(&Lock::waited), formatDuration);  // both
//
// No cell is formatted until it is asked for. The columns usually refer to a recording, which must outlive the table.
#pragma once

#include "core/model/recording.h"
#include "core/table/rgb.h"
#include "core/table/short_names.h"
#include "core/table/tables.h"

#include <any>
#include <functional>

namespace ember {

// Reads one cell. An entry is an index into the rows as they were given, whatever their present order.
template <class T>
using Getter = std::function<T(std::size_t entry)>;

// How a table is displayed. It does not affect JSON or CSV.
struct TableStyle {
    bool isForGui = false;
    bool showsTotal = true;
    bool showsSamples = false;
    qsizetype nameLength = 0;  // longer names of functions are shortened; 0 keeps them whole
};
inline constexpr TableStyle guiStyle{.isForGui = true};

struct TableOrder {
    std::string key;  // of a column; empty leaves the rows as they are
    bool isDescending = true;

    bool operator==(const TableOrder&) const = default;
};

// Compared by text, and then by number. A blank comes last in either direction.
struct SortKey {
    QString text;
    long double number = 0;  // holds any weight exactly
    bool isBlank = false;
};

struct Fraction {
    std::uint64_t part = 0;
    std::uint64_t whole = 0;
};

// A column's properties, apart from its cells.
struct ColumnHeading {
    std::string key;  // never translated; names it in JSON, CSV and a TableOrder
    QString title;
    Alignment alignment = Alignment::Left;
    // The rest is for the GUI.
    QString explanation;
    bool startsHidden = false;  // until the user asks for it
    bool stretches = false;     // takes the remaining width; the first such column names the row
    int maxLetters = 40;        // bounds a width that is fitted to the cells
};

// Any getter may be empty. JSON and CSV have the columns with a value; text and the GUI those with a text.
struct TableColumn : ColumnHeading {
    Getter<Value> value;
    std::string dataKey;  // replaces the key in JSON and CSV
    Getter<QString> text;
    Getter<SortKey> sortKey;
    Getter<bool> matters;  // the column is omitted unless this is true in some row
    Getter<std::optional<Fraction>> share;
    bool printsShare = false;  // in a terminal too, as a column of percentages
    // The rest is for the GUI.
    Getter<QString> tooltip;
    bool wrapsTooltip = false;
    Getter<QString> description;                 // for a screen reader
    Getter<std::optional<FunctionId>> function;  // gives the default tooltip
    bool isFunctionName = false;                 // it gets the function's colour, and is shortened to fit
    Getter<QStringList> shortForms;              // of that name, if not the function's usual ones
    std::function<std::optional<Rgb>(std::size_t entry, Appearance)> fill;  // of the cell, or of a function's dot

    template <class Get>
    TableColumn& withValue(Get get) {
        value = [get = std::move(get)](std::size_t entry) { return toValue(get(entry)); };
        return *this;
    }
    TableColumn& withTooltip(Getter<QString> get);
    TableColumn& withFunctionName(Getter<std::optional<FunctionId>> get);
    TableColumn& sortedBy(Getter<SortKey> get);
    TableColumn& explained(QString sentence);
    TableColumn& stretched(bool isStretched = true);
    TableColumn& atMostLetters(int letters);
    TableColumn& hiddenAtFirst(bool isHidden = true);

    TableColumn& shownIf(bool isShown);                   // otherwise it is only in JSON and CSV
    TableColumn& hiddenUnless(Getter<bool> holds);        // true in at least one row
    TableColumn& blankUnless(const Getter<bool>& holds);  // and hidden, if every cell is blank
    TableColumn& nullUnless(Getter<bool> holds);          // in JSON and CSV
    TableColumn& hiddenIfBlank();
    // For a column of numbers.
    TableColumn& hiddenIfZero();
    TableColumn& blankIfZero();
    TableColumn& withShareOf(std::uint64_t whole);
};

class ColumnTable {
public:
    explicit ColumnTable(TableStyle style = {}) : m_style(style) {}

    // Returns `of`, which turns a member or a function of a row into a getter. Given several, each reads from the
    // result of the one before: `of(&LineCost::cost, &Cost::self)`.
    template <class Row>
    auto getters() const {
        return [rows = rowsAs<Row>()](auto... reads) {
            return [rows, ... reads = std::move(reads)](std::size_t entry) {
                return readInTurn((*rows)[entry], reads...);
            };
        };
    }
    void setRowCount(std::size_t count) { m_size = count; }  // for rows that are kept elsewhere
    template <class Row>
    auto setRows(std::vector<Row> rows) {
        setRowCount(rows.size());
        m_rows = std::make_shared<const std::vector<Row>>(std::move(rows));
        return getters<Row>();
    }

    // Each of these adds a column. The reference is valid until the next is added.
    template <class Get>
    TableColumn& field(std::string key, Get get) {
        return add(std::move(key)).withValue(std::move(get));
    }
    TableColumn& label(std::string key, QString title, const Getter<QString>& get);
    TableColumn& number(std::string key, QString title, const Getter<std::uint64_t>& get,
                        std::function<QString(std::uint64_t)> format);
    // A weight in its event's unit, with its share of `whole`.
    TableColumn& cost(std::string key, QString title, const Getter<Weight>& get, const Event& event, Weight whole);
    TableColumn& selfCost(const Getter<Weight>& get, const Event& event, Weight whole);
    TableColumn& totalCost(const Getter<Weight>& get, const Event& event, Weight whole);
    // No two functions get the same label.
    TableColumn& functionName(std::string key, QString title, const Getter<FunctionId>& get, const Recording& recording,
                              Instances instances = Instances::Apart);

    // Sets the displayed order of the columns; JSON and CSV keep the order in which they were added. `*` stands for all
    // that are not named; without it, those are not shown.
    void arrange(std::vector<std::string> keys) { m_arrangement = std::move(keys); }
    TableColumn* find(std::string_view key);  // null if there is none

    // Sorting keeps the rows of a lower section first, whatever the order.
    void setSections(Getter<int> get) { m_section = std::move(get); }
    void sort(const TableOrder& order);  // equal rows stand as they were given, whatever the order before
    QStringList sortKeys() const;
    void keepFirst(std::size_t count) { m_size = std::min(m_size, count); }

    const TableStyle& style() const { return m_style; }
    std::size_t size() const { return m_size; }
    std::size_t entryAt(std::size_t row) const { return m_entries.empty() ? row : m_entries[row]; }
    template <class Row>
    const Row& rowAt(std::size_t row) const {
        return (*rowsAs<Row>())[entryAt(row)];
    }
    std::optional<FunctionId> functionAt(std::size_t row) const;  // that of the first column with functions
    std::vector<TableColumn> displayedColumns() const;
    bool matters(const TableColumn& column) const;
    bool isAllZero(const TableColumn& column) const;  // or blank; false without rows
    std::uint64_t sum(const Getter<std::uint64_t>& get) const;

    DataTable data() const;
    QString text() const;

private:
    static auto readInTurn(const auto& whole, const auto& read, const auto&... more) {
        if constexpr (sizeof...(more) == 0)
            return std::invoke(read, whole);
        else
            return readInTurn(std::invoke(read, whole), more...);
    }
    template <class Row>
    const std::shared_ptr<const std::vector<Row>>& rowsAs() const {
        return std::any_cast<const std::shared_ptr<const std::vector<Row>>&>(m_rows);  // throws for another type
    }
    TableColumn& add(std::string key);

    TableStyle m_style;
    std::any m_rows;
    std::size_t m_size = 0;
    std::vector<std::uint32_t> m_entries;  // empty until it is sorted, so that millions of rows cost nothing
    std::vector<TableColumn> m_columns;
    std::vector<std::string> m_arrangement{"*"};
    Getter<int> m_section;
};

QString explainSelfCost();
QString explainTotalCost();

}  // namespace ember
