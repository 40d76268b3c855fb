// What Android's simpleperf adds to the `perf.data` format.
#pragma once

#include "core/model/anomalies.h"
#include "core/perfdata/record.h"

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace ember {

struct Metadata;

// A file of the device, with those of its symbols that were sampled.
struct DeviceFile {
    enum class Type : std::uint8_t { Kernel, KernelModule, Elf, Dex, SymbolMap, Unknown };

    struct Symbol {
        std::uint64_t address = 0;
        std::uint64_t size = 0;
        std::string name;
    };

    Type type{};
    std::vector<Symbol> symbols;
    std::uint64_t codeAddress = 0;            // where the first executable segment is linked
    std::optional<std::uint64_t> codeOffset;  // where it lies in the file, or in a kernel module's memory
};

struct SimpleperfData {
    std::map<std::string, DeviceFile, std::less<>> files;  // by path
    std::shared_ptr<const std::string> kallsyms;           // only with `--no-dump-symbols`
    std::string splitRecord;                               // the pieces so far of a record over 64 KiB
    // Where the file has the mappings and names of the processes that already ran. They belong before its records.
    std::uint64_t initialRecordsOffset = 0;
    std::uint64_t initialRecordsSize = 0;
};

// Takes a feature from Feature::SimpleperfFiles on. perf's own, which have lower numbers, must have been read.
void readSimpleperfFeature(Feature feature, ByteReader section, Metadata& metadata, Anomalies& anomalies);
void readSimpleperfRecord(const Record& record, Metadata& metadata);

}  // namespace ember
