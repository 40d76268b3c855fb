#pragma once

#include "app/cli/table_format.h"
#include "core/base/output_file.h"
#include "core/features/counters/counts.h"

#include <map>

namespace ember {

// How `stat` and `bench` give their results.
class CountOutput {
public:
    std::vector<Option> options();
    // Reads the baseline and opens the output, so that neither fails only after a long run.
    void prepare(OutputOptions options = {});

    TableFormat format() const { return m_format; }
    bool isMachineReadable() const { return m_format != TableFormat::Text; }
    // Prints intervals as they arrive, if the output is text on standard output.
    void printNewIntervals(const Counts& counts);
    void print(const std::vector<Counts>& runs);
    void write(const std::string& text);

private:
    QString newIntervalsText(const Counts& counts);

    TableFormat m_format = TableFormat::Text;
    Path m_output = "-";
    std::optional<OutputFile> m_file;
    Path m_baselinePath;
    std::optional<Counts> m_baseline;
    std::map<QString, double> m_printedUntil;  // by scope
};

}  // namespace ember
