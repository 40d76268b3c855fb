// What py-spy's raw form and its speedscope form share.
#pragma once

#include "core/formats/import/imported_lines.h"

namespace ember {

struct PySpyFrame {
    std::string name;
    std::string file;        // with `--native`, the binary of a frame that has no source line
    std::uint32_t line = 0;  // that ran; with `--function`, the function's first
};

class PySpyFrames {
public:
    // `hasLines` is false for a profile made with `--nolineno`.
    PySpyFrames(ImportBuilder& builder, ImportedLines& lines, bool hasLines)
        : m_builder(&builder), m_lines(&lines), m_hasLines(hasLines) {}

    LocationId locationOf(const PySpyFrame& frame);
    StackId stackWithoutFrames();  // of a thread that ran no Python code

private:
    ImportBuilder* m_builder;
    ImportedLines* m_lines;
    bool m_hasLines;
};

}  // namespace ember
