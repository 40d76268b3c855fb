#pragma once

#include "app/cli/table_format.h"
#include "core/query/flame_tree.h"
#include "core/query/function_search.h"
#include "core/query/grouping.h"

namespace ember {

// What `report` is asked to print: a table of groups, a tree, or a function's callers or callees.
struct ReportOptions {
    enum class Shape : std::uint8_t { Table, Tree, Callers, Callees };

    struct Lines {
        bool operator==(const Lines&) const = default;
    };
    struct Branches {
        bool operator==(const Branches&) const = default;
    };
    using Rows = std::variant<Grouping, Lines, Branches>;  // what a table's rows are

    Shape shape = Shape::Table;
    Rows rows = Grouping::Function;
    std::optional<Direction> direction;
    std::string function;
    bool hasAllEvents = false;
    SearchQuery search;
    std::string order;  // empty for the default
    bool isReversed = false;
    std::optional<std::size_t> limit;
    std::optional<double> minPercent;
    TableFormat format = TableFormat::Text;
    TableStyle style;

    // Call after the input's options are declared, since the word after perf's `-g` may not be a file.
    void declare(Syntax& syntax);
    void check() const;  // throws a UsageError for options that do not go together

private:
    std::vector<Option> shapeOptions();
    void takeShape(Shape wanted);
    bool takeCallGraphWords(const std::string& word);

    bool m_expectsCallGraphWords = false;
};

}  // namespace ember
