#include "core/features/source/location_lines.h"

#include <map>

namespace ember {

LocationLines::LocationLines(const Recording& recording, const Table<LocationId, bool>& isWanted, Progress& progress)
    : m_first(isWanted.size()) {
    std::map<ModuleId, std::vector<LocationId>> byModule;
    for (const LocationId location : isWanted.ids()) {
        if (isWanted[location])
            byModule[recording.locations()[location].module].push_back(location);
    }
    for (const auto& [module, locations] : byModule) {
        std::vector<ModuleOffset> offsets;
        for (const LocationId location : locations)
            offsets.push_back(recording.locations()[location].offset);
        CodeFrames frames;
        frames.chains.resize(offsets.size());
        if (recording.code())
            recording.code()->read(module, progress,
                                   [&](ModuleCode& code) { frames = code.framesAt(offsets, progress); });
        add(recording, locations, frames);
    }
}

// A recording that was loaded without inlined frames has only the start of each chain.
void LocationLines::add(const Recording& recording, std::span<const LocationId> locations, const CodeFrames& frames) {
    Table<SourceFileId, SourceFileId> ownId;
    for (const SourceFile& file : frames.files) {
        const auto [known, isNew] = m_byPath.try_emplace(file.path);
        ownId.add(isNew ? known->second = m_files.add(file) : known->second);
    }
    for (std::size_t index = 0; index < locations.size(); ++index) {
        const std::size_t first = m_first[locations[index]] = static_cast<std::uint32_t>(m_lines.size());
        for (const CodeFrame& frame : frames.chains[index])
            m_lines.push_back({ownId[frame.line.file], frame.line.number});
        m_lines.resize(first + recording.chains()[locations[index]].size());
    }
}

}  // namespace ember
