#pragma once

#include "core/analysis/filter.h"
#include "core/present/tables.h"

namespace ember {

enum class Grouping : std::uint8_t { Function, Module, Thread };

struct ReportStyle {
    bool showsTotal = true;
    bool showsSamples = false;
    qsizetype nameLength = 0;  // longer names of functions are shortened; 0 keeps them whole
};

// The cost of the filtered samples by function, module or thread, costliest first.
class Report {
public:
    // `limit` is the most rows to keep; 0 keeps all.
    Report(Recording recording, const Filter& filter, Grouping grouping, std::size_t limit);

    // Of all the filtered samples, whatever the limit.
    Weight weight() const { return m_weight; }
    std::uint64_t samples() const { return m_samples; }
    std::size_t omittedRows() const { return m_omittedRows; }

    DataTable data() const;
    std::vector<TextColumn> columns(const ReportStyle& style) const;

private:
    struct Row {
        std::uint32_t id;  // of a function, module or thread
        Weight self;
        Weight total;
        std::uint64_t samples;
    };

    std::vector<Value> identityOf(const Row& row) const;
    std::vector<TextColumn> identityColumns(const ReportStyle& style) const;
    template <class Format>
    TextColumn column(const QString& title, Alignment alignment, Format format) const;

    Recording m_recording;
    EventId m_event;
    Grouping m_grouping;
    std::vector<Row> m_rows;
    Weight m_weight = 0;
    std::uint64_t m_samples = 0;
    std::size_t m_omittedRows = 0;
};

// `CPU time: 6.03 s in 24,113 samples`
QString summarize(const Recording& recording, EventId event, Weight weight, std::uint64_t samples);

}  // namespace ember
