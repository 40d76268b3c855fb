#pragma once

#include "core/formats/firefox/firefox_tables.h"
#include "core/formats/firefox/samply_sidecar.h"
#include "core/formats/import/imported_lines.h"
#include "core/ingest/load_options.h"
#include "core/symbols/sources/local_code.h"
#include "core/symbols/sources/symbol_source.h"

namespace ember {

// Makes locations of a profile's frames. samply leaves most libraries without names, and those are symbolized here.
class FirefoxFrames {
public:
    FirefoxFrames(const QJsonArray& libraries, ImportBuilder& builder);

    // Call these in turn: the first for all tables, the second once, the third for all tables, and the last once.
    void noteAddresses(const FirefoxTables& tables);
    void symbolize(const Path& profile, const LoadOptions& options, Progress& progress);
    std::vector<StackId> stacksOf(const FirefoxTables& tables);
    void finish();

private:
    struct Library {
        ModuleInfo info;
        QString breakpadId;
        std::optional<ModuleId> module;  // once it is used
        bool hasNames = false;
        std::map<std::uint64_t, LocationId> unnamed;  // by address
    };

    ModuleId moduleOf(Library& library);
    void symbolize(Library& library, std::vector<ShippedSymbol> shipped, const SymbolContext& context);
    bool isJitCode(const FirefoxFrame& frame);
    LocationId locationOfJitCode(const FirefoxFrame& frame);
    LocationId locationOf(std::span<const FirefoxFrame* const> chain);

    ImportBuilder* m_builder;
    ImportedLines m_lines;
    std::vector<Library> m_libraries;
    HashMap<std::string, ModuleId> m_moduleOfJitFunction;
    SymbolSearch m_search;
    RecordingSite m_site;
};

}  // namespace ember
