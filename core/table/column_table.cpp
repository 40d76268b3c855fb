#include "core/table/column_table.h"

#include "core/base/tr.h"
#include "core/table/function_labels.h"
#include "core/table/units.h"

namespace ember {
namespace {

Getter<bool> isNonZeroIn(const TableColumn& column) {
    return [key = column.sortKey](std::size_t entry) { return key(entry).number != 0; };
}

}  // namespace

TableColumn& TableColumn::withTooltip(Getter<QString> get) {
    tooltip = std::move(get);
    return *this;
}

TableColumn& TableColumn::withFunctionName(Getter<std::optional<FunctionId>> get) {
    function = std::move(get);
    isFunctionName = true;
    return *this;
}

TableColumn& TableColumn::sortedBy(Getter<SortKey> get) {
    sortKey = std::move(get);
    return *this;
}

TableColumn& TableColumn::explained(QString sentence) {
    explanation = std::move(sentence);
    return *this;
}

TableColumn& TableColumn::stretched(bool isStretched) {
    stretches = isStretched;
    return *this;
}

TableColumn& TableColumn::atMostLetters(int letters) {
    maxLetters = letters;
    return *this;
}

TableColumn& TableColumn::hiddenAtFirst(bool isHidden) {
    startsHidden = isHidden;
    return *this;
}

TableColumn& TableColumn::shownIf(bool isShown) {
    if (!isShown)
        text = nullptr;
    return *this;
}

TableColumn& TableColumn::hiddenUnless(Getter<bool> holds) {
    matters = std::move(holds);
    return *this;
}

TableColumn& TableColumn::blankUnless(const Getter<bool>& holds) {
    text = [holds, get = text](std::size_t entry) { return holds(entry) ? get(entry) : QString(); };
    return hiddenUnless(holds);
}

TableColumn& TableColumn::nullUnless(Getter<bool> holds) {
    value = [holds = std::move(holds), get = value](std::size_t entry) { return holds(entry) ? get(entry) : Value(); };
    return *this;
}

TableColumn& TableColumn::hiddenIfBlank() {
    return hiddenUnless([get = text](std::size_t entry) { return !get(entry).isEmpty(); });
}

TableColumn& TableColumn::hiddenIfZero() {
    return hiddenUnless(isNonZeroIn(*this));
}

TableColumn& TableColumn::blankIfZero() {
    return blankUnless(isNonZeroIn(*this));
}

TableColumn& TableColumn::withShareOf(std::uint64_t whole) {
    share = [key = sortKey, whole](std::size_t entry) { return Fraction{std::uint64_t(key(entry).number), whole}; };
    return *this;
}

TableColumn& ColumnTable::add(std::string key) {
    return m_columns.emplace_back(TableColumn{{std::move(key)}});
}

TableColumn& ColumnTable::label(std::string key, QString title, const Getter<QString>& get) {
    TableColumn& column = add(std::move(key));
    column.title = std::move(title);
    column.text = get;
    return column.sortedBy([get](std::size_t entry) { return SortKey{get(entry).toCaseFolded()}; });
}

TableColumn& ColumnTable::number(std::string key, QString title, const Getter<std::uint64_t>& get,
                                 std::function<QString(std::uint64_t)> format) {
    TableColumn& column = field(std::move(key), get);
    column.title = std::move(title);
    column.alignment = Alignment::Right;
    column.text = [get, format = std::move(format)](std::size_t entry) { return format(get(entry)); };
    return column.sortedBy([get](std::size_t entry) { return SortKey{{}, static_cast<long double>(get(entry))}; });
}

TableColumn& ColumnTable::cost(std::string key, QString title, const Getter<Weight>& get, const Event& event,
                               Weight whole) {
    TableColumn& column = number(std::move(key), std::move(title), get,
                                 [&event](Weight weight) { return formatMarkedWeight(event, weight); });
    column.printsShare = true;
    return column.withShareOf(whole).withValue([get, &event](std::size_t entry) { return dataOf(event, get(entry)); });
}

TableColumn& ColumnTable::selfCost(const Getter<Weight>& get, const Event& event, Weight whole) {
    return cost("self", Tr::tr("Self"), get, event, whole).explained(explainSelfCost());
}

TableColumn& ColumnTable::totalCost(const Getter<Weight>& get, const Event& event, Weight whole) {
    return cost("total", Tr::tr("Total"), get, event, whole).explained(explainTotalCost());
}

TableColumn& ColumnTable::functionName(std::string key, QString title, const Getter<FunctionId>& get,
                                       const Recording& recording, Instances instances) {
    std::vector<FunctionId> functions(size());
    for (std::size_t entry = 0; entry < functions.size(); ++entry)
        functions[entry] = get(entry);
    const auto labels = std::make_shared<const FunctionLabels>(recording, std::move(functions), instances);
    if (m_style.isForGui)  // its tables are made in the background
        labels->findRivals();
    const auto shown = [get, &recording, instances](std::size_t entry) {
        return shownAs(recording.functions()[get(entry)], instances);
    };
    TableColumn& column = label(std::move(key), std::move(title),  // it sorts by the whole name
                                [shown](std::size_t entry) { return nameWithin(shown(entry), 0); });
    column.shortForms = [get, labels](std::size_t entry) { return labels->of(get(entry)); };
    column.text = [forms = column.shortForms, length = m_style.nameLength](std::size_t entry) {
        return firstWithin(forms(entry), length);
    };
    return column.withFunctionName(get).stretched().withValue([shown](std::size_t entry) { return shown(entry).name; });
}

TableColumn* ColumnTable::find(std::string_view key) {
    const auto column = std::ranges::find(m_columns, key, &TableColumn::key);
    return column == m_columns.end() ? nullptr : &*column;
}

void ColumnTable::sort(const TableOrder& order) {
    m_entries.clear();
    const TableColumn* column = find(order.key);
    if (!column || !column->sortKey)
        return;
    struct Keyed {
        SortKey key;
        int section = 0;
        std::uint32_t entry = 0;
    };
    std::vector<Keyed> rows;
    rows.reserve(size());
    for (std::size_t entry = 0; entry < size(); ++entry)
        rows.push_back({column->sortKey(entry), m_section ? m_section(entry) : 0, std::uint32_t(entry)});
    std::ranges::stable_sort(rows, [&](const Keyed& a, const Keyed& b) {
        if (a.section != b.section || a.key.isBlank != b.key.isBlank)
            return std::pair(a.section, a.key.isBlank) < std::pair(b.section, b.key.isBlank);
        const SortKey& low = order.isDescending ? b.key : a.key;
        const SortKey& high = order.isDescending ? a.key : b.key;
        return low.text == high.text ? low.number < high.number : low.text < high.text;
    });
    m_entries.resize(size());
    std::ranges::transform(rows, m_entries.begin(), &Keyed::entry);
}

QStringList ColumnTable::sortKeys() const {
    QStringList keys;
    for (const TableColumn& column : m_columns) {
        if (column.sortKey)
            keys << QString::fromStdString(column.key);
    }
    return keys;
}

std::optional<FunctionId> ColumnTable::functionAt(std::size_t row) const {
    const auto column = std::ranges::find_if(m_columns, [](const TableColumn& each) { return bool(each.function); });
    return column == m_columns.end() ? std::nullopt : column->function(entryAt(row));
}

std::vector<TableColumn> ColumnTable::displayedColumns() const {
    std::vector<TableColumn> columns;
    for (const std::string& key : m_arrangement) {
        std::ranges::copy_if(m_columns, std::back_inserter(columns), [&](const TableColumn& column) {
            return column.text && (key == "*" ? std::ranges::count(m_arrangement, column.key) == 0 : key == column.key);
        });
    }
    return columns;
}

bool ColumnTable::matters(const TableColumn& column) const {
    for (std::size_t row = 0; column.matters && row < size(); ++row) {
        if (column.matters(entryAt(row)))
            return true;
    }
    return !column.matters;
}

bool ColumnTable::isAllZero(const TableColumn& column) const {
    if (column.alignment != Alignment::Right || !column.sortKey || column.fill)  // "no change" is a result
        return false;
    for (std::size_t row = 0; row < size(); ++row) {
        if (const SortKey key = column.sortKey(entryAt(row)); key.number != 0 || !key.text.isEmpty())
            return false;
    }
    return size() > 0;
}

std::uint64_t ColumnTable::sum(const Getter<std::uint64_t>& get) const {
    std::uint64_t total = 0;
    for (std::size_t row = 0; row < size(); ++row)
        total += get(entryAt(row));
    return total;
}

// A displayed column is included even if it never `matters`, so that scripts can rely on it.
DataTable ColumnTable::data() const {
    DataTable table{{}, std::vector<std::vector<Value>>(size())};
    for (std::vector<Value>& row : table.rows)
        row.reserve(m_columns.size());
    for (const TableColumn& column : m_columns) {
        if (!column.value || (column.title.isEmpty() && !matters(column)))
            continue;
        table.keys.push_back(column.dataKey.empty() ? column.key : column.dataKey);
        for (std::size_t row = 0; row < size(); ++row)
            table.rows[row].push_back(column.value(entryAt(row)));
    }
    return table;
}

QString ColumnTable::text() const {
    std::vector<TextColumn> texts;
    for (const TableColumn& column : displayedColumns()) {
        if (!matters(column))
            continue;
        TextColumn cells{column.title, column.alignment};
        TextColumn shares{"%", Alignment::Right};
        for (std::size_t row = 0; row < size(); ++row) {
            const std::size_t entry = entryAt(row);
            cells.cells << column.text(entry);
            if (const std::optional<Fraction> share = column.printsShare ? column.share(entry) : std::nullopt)
                shares.cells << formatPercent(share->part, share->whole);
            else
                shares.cells << QString();
        }
        texts.insert(texts.end(), {cells, shares});
    }
    return layOutColumns(std::move(texts));
}

QString explainSelfCost() {
    return Tr::tr("Cost of the code itself, excluding callees");
}

QString explainTotalCost() {
    return Tr::tr("Self cost plus the cost of all callees");
}

}  // namespace ember
