// The microbenchmarks of `perf bench`.
#pragma once

#include "core/capture/host/host.h"
#include "core/features/counters/counts.h"

namespace ember {

struct Benchmark {
    QString suite;
    QString name;
    QString description;  // perf's own, in English
};

// All throw an Error.
std::vector<Benchmark> listBenchmarks(const Host& host, const Progress& progress);
// Each result is a counter. `arguments` are the benchmark's own.
Counts runBenchmark(const Host& host, const Benchmark& benchmark, const QStringList& arguments, int repeats,
                    Progress& progress);

std::vector<Counter> readBenchmarkResults(const QString& output);

}  // namespace ember
