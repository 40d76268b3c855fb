#pragma once

#include "core/model/code.h"
#include "core/symbols/kernel/kernel_symbols.h"

#include <list>
#include <mutex>

namespace ember {

// What is needed to find a module's files again.
struct ModuleInfo {
    Module module;
    FirstMapping mapping;
};

// A recording's code from the files that this machine has, or may download. The last few modules stay open.
class LocalCode final : public CodeSource {
public:
    LocalCode(Table<ModuleId, ModuleInfo> modules, KernelInfo kernel, SymbolSearch search, RecordingSite site);

    void read(ModuleId module, Progress& progress, const std::function<void(ModuleCode&)>& use) const override;

private:
    Table<ModuleId, ModuleInfo> m_modules;
    KernelInfo m_kernel;
    SymbolSearch m_search;
    RecordingSite m_site;

    mutable std::mutex m_mutex;
    mutable std::list<std::pair<ModuleId, std::unique_ptr<ModuleCode>>> m_open;  // the latest first
};

}  // namespace ember
