// What lies at a sample's data address. It is stored as labels, which every view can filter by and `.ember` keeps.
#pragma once

#include "core/accesses/access_source.h"
#include "core/model/samples.h"

namespace ember {

constexpr auto variableLabel = "variable";
constexpr auto variableIdLabel = "variable-id";
constexpr auto mappingLabel = "mapping";
constexpr auto memoryLevelLabel = "memory-level";
constexpr auto accessLabel = "access";

constexpr auto kernelMapping = "[kernel]";
constexpr auto unknownMapping = "[unknown]";
constexpr auto unrecordedMapping = "[not recorded]";  // the recording has only the mappings of code

struct DataPlace {
    std::string mapping = unknownMapping;  // a path, `[heap]`, `[stack]` or `[anon]`; a variable's is its module's path
    std::string variable;                  // empty outside global and static variables
    std::string variableId;                // tells it from its namesakes: `buf@/bin/app+0x4040`
    std::string sourceFile;                // of a static variable, if the symbol table says
    ProcessAddress variableStart{};
    std::string sharedFile;        // identifies the file or segment behind a shared mapping; empty for private memory
    ProcessAddress sharedStart{};  // where this process would have that file's first byte

    static DataPlace of(const Labels& labels, LabelSetId set);
    LabelSetId addTo(LabelsBuilder& labels, AccessSource source) const;

    // `counters+8`; empty outside a variable.
    std::string variableAt(ProcessAddress address) const;
};

std::string hexOf(ProcessAddress address);  // 0x404080

// Whether it only helps to find offsets or to tell namesakes apart, and means nothing as a group of samples.
bool isPlaceDetail(const Label& label);

// AMD's IBS samples instructions of every kind, and those that touch no memory have neither address nor source.
inline bool isDataAccess(const SampleTable& samples, std::size_t row) {
    return !samples.dataAddress.empty() &&
           (samples.dataSource.empty() || samples.dataSource[row] != 0 || samples.dataAddress[row] != ProcessAddress{});
}

inline AccessSource dataSourceAt(const SampleTable& samples, std::size_t row) {
    return {samples.dataSource.empty() ? 0 : samples.dataSource[row]};
}

inline std::uint32_t latencyAt(const SampleTable& samples, std::size_t row) {
    return samples.latency.empty() ? 0 : samples.latency[row];
}

}  // namespace ember
