#pragma once

#include "core/features/source/weighted_stacks.h"
#include "core/model/code.h"
#include "core/model/source_line.h"

namespace ember {

// The source lines of the frames of some locations, read from their modules' files.
class LocationLines {
public:
    LocationLines(const Recording& recording, const Table<LocationId, bool>& isWanted, Progress& progress);

    FileLine at(Frame frame) const { return m_lines[m_first[frame.location] + frame.depth]; }  // if it was wanted
    const Table<SourceFileId, SourceFile>& files() const { return m_files; }
    SourceLine sourceLineOf(FileLine line) const { return {m_files[line.file].path, line.number}; }

private:
    void add(const Recording& recording, std::span<const LocationId> locations, const CodeFrames& frames);

    Table<LocationId, std::uint32_t> m_first;
    std::vector<FileLine> m_lines;
    Table<SourceFileId, SourceFile> m_files = Table<SourceFileId, SourceFile>(1);
    HashMap<std::string, SourceFileId> m_byPath{{"", SourceFileId::Unknown}};
};

}  // namespace ember
