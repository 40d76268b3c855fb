#pragma once

#include "core/ingest/process/address_space.h"
#include "core/ingest/process/module_registry.h"

namespace ember {

// The files that a process has mapped since it started its program, whatever has been mapped over them.
struct MappedFiles {
    AddressSpace code;
    std::optional<ModuleId> program;
};

// To get huge pages, a program copies its code into other memory and maps that at the same address. The recording shows
// just the same when a library was unloaded and a JIT compiler got its place, since unmapping is never recorded.
class MovedCode {
public:
    explicit MovedCode(ModuleRegistry& modules) : m_modules(modules) {}

    // The files' code that lives on in a new mapping.
    std::vector<Mapping> beneath(const Mapping& copy, const MappedFiles& files, const SearchPaths& paths);
    // The same for a move before the recording, which left a piece of the file's mapping next to the copy.
    std::optional<Mapping> beside(const Mapping& copy, const Mapping& piece, const SearchPaths& paths);
    // For when module ids may be used again.
    void forget() { m_needs.clear(); }

private:
    bool isNeededBy(ModuleId program, ModuleId library, const SearchPaths& paths);

    ModuleRegistry& m_modules;
    std::map<std::pair<ModuleId, ModuleId>, bool> m_needs;
};

}  // namespace ember
