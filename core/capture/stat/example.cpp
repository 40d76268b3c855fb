#include "core/capture/stat/example.h"

#include "core/base/tr.h"
#include "core/formats/perf_stat/stat_reader.h"

#include <QFile>

namespace ember {

Counts exampleCounts() {
    QFile file(":/counters/example.csv");
    file.open(QFile::ReadOnly);
    Counts counts = readCounts(file.readAll()).front();
    counts.subject = Tr::tr("Example with made-up numbers");
    counts.families = {"goldencove"};
    counts.warnings.prepend(
        Tr::tr("This is an example, and nothing here was measured. It stands for a program that parses "
               "its input, then searches a large table, then writes."));
    return counts;
}

}  // namespace ember
