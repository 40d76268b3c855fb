// The part of pprof's profile.proto that we use. Its int64 fields are plain varints, and so unsigned here.
#pragma once

#include "core/formats/import/protobuf.h"

namespace ember::protobuf {

namespace pprof {

using Text = std::uint64_t;  // an index into Profile::strings

struct ValueType {
    Text type = 0;
    Text unit = 0;
};

struct Label {
    Text key = 0;
    std::optional<Text> text;
    std::optional<std::uint64_t> number;
    std::optional<Text> unit;  // of the number
};

struct Sample {
    std::vector<std::uint64_t> locations;  // leaf first
    std::vector<std::uint64_t> values;
    std::vector<Label> labels;
};

struct Mapping {
    std::uint64_t id = 0;
    Text path = 0;
    Text buildId = 0;
    bool hasFunctions = false;
    bool hasFiles = false;
    bool hasLines = false;
    bool hasInlinedFrames = false;
};

struct Line {
    std::uint64_t function = 0;
    std::uint64_t number = 0;
};

struct Location {
    std::uint64_t id = 0;
    std::uint64_t mapping = 0;
    std::vector<Line> lines;  // the innermost first
};

struct Function {
    std::uint64_t id = 0;
    Text name = 0;
    Text systemName = 0;
    Text file = 0;
    std::uint64_t startLine = 0;
};

inline Error damaged() {
    return Error(Tr::tr("the pprof profile is truncated or corrupt"));
}

struct Profile {
    std::vector<ValueType> sampleTypes;
    std::vector<Sample> samples;
    std::vector<Mapping> mappings;
    std::vector<Location> locations;
    std::vector<Function> functions;
    std::vector<std::string> strings;
    Text dropFrames = 0;
    Text keepFrames = 0;
    std::uint64_t duration = 0;
    std::optional<ValueType> periodType;
    std::uint64_t period = 0;
    std::vector<Text> comments;
    Text defaultSampleType = 0;

    const std::string& text(Text index) const {
        if (index >= strings.size())
            throw damaged();
        return strings[index];
    }
};

// Starts the comment that gives perf's name for the event, where the sample type has pprof's.
constexpr std::string_view eventComment = "perf event: ";
// Starts the unit of weights with decimals: `1e-3` counts thousandths.
constexpr std::string_view fractionUnit = "1e-";
// pprof has a file for each function, not each line, so a function with lines in several files needs a row for each.
// The later rows get the first one's id plus a multiple of this, and are read back as one function.
constexpr std::uint64_t partStride = 1ULL << 32U;

}  // namespace pprof

void describe(auto& io, Like<pprof::ValueType> auto& type) {
    io(1, type.type);
    io(2, type.unit);
}

void describe(auto& io, Like<pprof::Label> auto& label) {
    io(1, label.key);
    io(2, label.text);
    io(3, label.number);
    io(4, label.unit);
}

void describe(auto& io, Like<pprof::Sample> auto& sample) {
    io(1, sample.locations);
    io(2, sample.values);
    io(3, sample.labels);
}

void describe(auto& io, Like<pprof::Mapping> auto& mapping) {
    io(1, mapping.id);
    io(5, mapping.path);
    io(6, mapping.buildId);
    io(7, mapping.hasFunctions);
    io(8, mapping.hasFiles);
    io(9, mapping.hasLines);
    io(10, mapping.hasInlinedFrames);
}

void describe(auto& io, Like<pprof::Line> auto& line) {
    io(1, line.function);
    io(2, line.number);
}

void describe(auto& io, Like<pprof::Location> auto& location) {
    io(1, location.id);
    io(2, location.mapping);
    io(4, location.lines);
}

void describe(auto& io, Like<pprof::Function> auto& function) {
    io(1, function.id);
    io(2, function.name);
    io(3, function.systemName);
    io(4, function.file);
    io(5, function.startLine);
}

void describe(auto& io, Like<pprof::Profile> auto& profile) {
    io(1, profile.sampleTypes);
    io(2, profile.samples);
    io(3, profile.mappings);
    io(4, profile.locations);
    io(5, profile.functions);
    io(6, profile.strings);
    io(7, profile.dropFrames);
    io(8, profile.keepFrames);
    io(10, profile.duration);
    io(11, profile.periodType);
    io(12, profile.period);
    io(13, profile.comments);
    io(14, profile.defaultSampleType);
}

}  // namespace ember::protobuf
