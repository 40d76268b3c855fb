// For inputs that say where in the source their frames are.
#pragma once

#include "core/formats/import/import_builder.h"
#include "core/model/kept_code.h"

namespace ember {

struct ImportedFrame {
    Function function;  // without a name where the input knows none
    std::string file;   // of the line
    std::uint32_t line = 0;
};

// Makes locations that are known by their lines, since addresses mean nothing without the binaries.
class ImportedLines {
public:
    explicit ImportedLines(ImportBuilder& builder) : m_builder(&builder) {}

    // The caller first; all are in `module`. With no frames, it is a place without a name.
    LocationId location(ModuleId module, std::span<const ImportedFrame> frames);
    // Hands the lines to the builder, which may get no more modules after that.
    void finish();

private:
    ImportBuilder* m_builder;
    std::map<ModuleId, KeptModuleBuilder> m_kept;
    bool m_hasLines = false;
};

}  // namespace ember
