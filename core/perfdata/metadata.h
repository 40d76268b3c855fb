#pragma once

#include "core/model/anomalies.h"
#include "core/perfdata/event_list.h"
#include "core/perfdata/simpleperf.h"

#include <map>

namespace ember {

constexpr std::string_view kernelPath = "[kernel.kallsyms]";

struct BuildIdRecord {
    std::string path;  // empty for a guest's file
    std::string buildId;

    static BuildIdRecord read(const Record& entry, std::endian order);
};

// One moment on the wall clock and on the recording's.
struct ClockReference {
    std::uint64_t wallTime = 0;  // in nanoseconds since 1970
    std::uint64_t time = 0;
};

// A perf.data's attrs and features. A file has them in its header and trailer; a pipe, in records.
struct Metadata {
    std::endian order = std::endian::native;
    EventList events;

    std::map<std::string, std::vector<std::string>, std::less<>> buildIds;  // in hex, by path
    std::string vmlinux;  // the path under which the kernel's id was listed, if not `kernelPath`
    std::optional<ClockReference> clockReference;  // only with `-k`
    std::uint64_t firstSampleTime = 0;             // both 0 unless perf has listed build ids
    std::uint64_t lastSampleTime = 0;
    std::vector<std::string> commandLine;
    std::string host;
    std::string kernelRelease;
    std::string perfVersion;
    std::string architecture;  // as `uname -m` has it
    std::string cpuModel;
    std::uint32_t cpuCount = 0;
    std::vector<std::byte> tracingData;  // the formats of the tracepoints
    SimpleperfData simpleperf;

    bool isOfOwnRecorder() const { return perfVersion.starts_with("emberscope"); }
    bool isOfSimpleperf() const { return perfVersion.starts_with("simpleperf"); }
    std::span<const std::string> buildIdsOf(std::string_view path) const;
    std::string buildIdOf(std::string_view path) const;  // the last; empty if there is none

    void readFeature(std::uint64_t feature, ByteReader section, Anomalies& anomalies);
    // Ignores the kinds of record that hold no metadata.
    void readRecord(const Record& record, Anomalies& anomalies);
    // One entry of the obsolete table of event names.
    void readEventType(ByteReader entry);

private:
    void readBuildId(const Record& entry);
    void readEventNames(ByteReader section);
};

}  // namespace ember
