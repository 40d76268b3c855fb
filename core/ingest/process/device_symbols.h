#pragma once

#include "core/ingest/process/module_registry.h"
#include "core/perfdata/metadata.h"
#include "core/perfdata/side_records.h"

#include <set>

namespace ember {

// Gives modules the symbols that simpleperf read on the device.
class DeviceSymbols {
public:
    DeviceSymbols(const Metadata& metadata, ModuleRegistry& modules)
        : m_files(&metadata.simpleperf.files), m_modules(&modules) {}

    // For byte code or JIT code of Android's runtime, neither of which is mapped as executable. Otherwise nothing.
    std::optional<Mapping> mapJavaCode(const MmapRecord& mmap);
    void describeUserModule(ModuleId module, const MmapRecord& mmap);
    // For the kernel's image too.
    void describeKernelModule(ModuleId module, const MmapRecord& mmap);

private:
    const DeviceFile* fileAt(std::string_view path) const;
    LoadingModule& dexModule(const std::string& path);
    ModuleId homeOfMethod(const std::string& name);
    Mapping mapJitCode(const MmapRecord& mmap, const DeviceFile& file);

    const std::map<std::string, DeviceFile, std::less<>>* m_files;
    ModuleRegistry* m_modules;
    std::set<std::pair<ModuleId, const DeviceFile*>> m_described;
    HashMap<std::string_view, const std::string*> m_dexOfMethod;
    bool m_hasListedMethods = false;
    std::uint64_t m_nextJitOffset = std::uint64_t{1} << 40U;  // past the end of any dex file
};

}  // namespace ember
