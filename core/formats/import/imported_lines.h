// For inputs that give a source line for each frame.
#pragma once

#include "core/formats/import/import_builder.h"
#include "core/model/embedded_code.h"

namespace ember {

struct ImportedFrame {
    Function function;  // without a name where the input knows none
    std::string file;   // of the line
    std::uint32_t line = 0;
};

// What the name of a source file says; Native if nothing.
SourceLanguage languageOfFile(std::string_view path);

// Makes locations that are identified by source line, since addresses mean nothing without the binaries.
class ImportedLines {
public:
    explicit ImportedLines(ImportBuilder& builder) : m_builder(&builder) {}

    // `frames` has the caller first, all in `module`. With no frames, the location is unnamed.
    // A function without a language gets that of its file.
    LocationId location(ModuleId module, std::span<const ImportedFrame> frames);
    LocationId location(ModuleId module, const ImportedFrame& frame) { return location(module, {&frame, 1}); }
    // Hands the lines to the builder. No module may be added afterwards.
    void finish();

private:
    ImportBuilder* m_builder;
    std::map<ModuleId, EmbeddedModuleBuilder> m_embedded;
    bool m_hasLines = false;
};

}  // namespace ember
