#pragma once

#include "core/formats/import/imported_lines.h"
#include "core/formats/pprof/pprof_profile.h"

#include <QRegularExpression>

namespace ember {

// Reads the mappings, functions and locations of a pprof profile into a builder. It must not outlive either.
class PprofFrames {
public:
    PprofFrames(const protobuf::pprof::Profile& profile, ImportBuilder& builder);

    // Omits the frames that match the profile's `drop_frames`, and their callees.
    StackId stackOf(const protobuf::pprof::Sample& sample);
    void finish() { m_lines.finish(); }

private:
    struct Callee {
        Function function;
        std::string file;  // of its lines
        bool isDropped = false;
    };

    struct ImportedLocation {
        enum class Cut : std::uint8_t { None, Inside, Before };

        LocationId location{};
        Cut cut = Cut::None;  // where `drop_frames` ends a stack that reaches it
    };

    void readFunctions();
    void readLocation(const protobuf::pprof::Location& location);
    QRegularExpression patternOf(protobuf::pprof::Text text) const;

    const protobuf::pprof::Profile* m_profile;
    ImportBuilder* m_builder;
    ImportedLines m_lines;
    HashMap<std::uint64_t, ModuleId> m_modules;
    HashMap<std::uint64_t, Callee> m_functions;
    HashMap<std::uint64_t, ImportedLocation> m_locations;
};

}  // namespace ember
