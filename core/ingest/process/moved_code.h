#pragma once

#include "core/ingest/process/address_space.h"
#include "core/ingest/process/module_registry.h"

namespace ember {

// The files that a process has mapped since its last `exec`, even if other mappings now hide them.
struct MappedFiles {
    AddressSpace code;
    std::optional<ModuleId> program;
};

// To get huge pages, a program copies its code into other memory and maps that at the same address. The records look
// the same when a library was unloaded and JIT code took its addresses, since unmapping is never recorded.
class MovedCode {
public:
    explicit MovedCode(ModuleRegistry& modules) : m_modules(modules) {}

    // The file mappings whose code was moved into the new mapping `copy`.
    std::vector<Mapping> beneath(const Mapping& copy, const MappedFiles& files, const SearchPaths& paths);
    // The same for a move before the recording, which left a piece of the file's mapping next to the copy.
    std::optional<Mapping> beside(const Mapping& copy, const Mapping& piece, const SearchPaths& paths);
    // Call when module ids may be reused.
    void forget() { m_needs.clear(); }

private:
    bool isNeededBy(ModuleId program, ModuleId library, const SearchPaths& paths);

    ModuleRegistry& m_modules;
    std::map<std::pair<ModuleId, ModuleId>, bool> m_needs;
};

}  // namespace ember
