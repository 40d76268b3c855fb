#include "core/symbols/sources/local_code.h"

#include "core/model/absent_code.h"
#include "core/symbols/cut_files.h"
#include "core/symbols/jit/jit_code.h"
#include "core/symbols/kernel/kcore_code.h"
#include "core/symbols/sources/elf_code.h"

namespace ember {
namespace {

constexpr std::size_t maxOpenModules = 4;

QString whyAbsent(const Module& module, SymbolStatus status) {
    const QString path = QString::fromStdString(module.path);
    if (module.kind == ModuleKind::Unknown)
        return Tr::tr("This frame is a note about the stack, or an address that lies in no known code.");
    if (module.isInKernel())
        return Tr::tr("The kernel’s code is not in the recording. Record as root with “perf record --kcore”, or "
                      "install the kernel’s debug package.");
    if (module.kind == ModuleKind::Jit && JitDump::isNamedLikeOne(module.path))
        return Tr::tr("The generated code is in %1, which was not found. Put it beside the recording.").arg(path);
    if (module.kind == ModuleKind::Jit)
        return Tr::tr("This code was generated while the program ran, and only its names were saved. Have the "
                      "runtime write a jitdump file (node --perf-prof), and record with “-k mono”.");
    if (status == SymbolStatus::Mismatched)
        return Tr::tr("%1 has been rebuilt or replaced since it was recorded. Record again, or add the folder of the "
                      "old file to the symbol folders.")
            .arg(path);
    return Tr::tr("The recorded %1 was not found. Add its folder to the symbol folders.").arg(path);
}

}  // namespace

LocalCode::LocalCode(Table<ModuleId, ModuleClues> modules, KernelClues kernel, SymbolSearch search, RecordingSite site)
    : m_modules(std::move(modules)),
      m_kernel(std::move(kernel)),
      m_search(std::move(search)),
      m_site(std::move(site)) {}

void LocalCode::read(ModuleId module, Progress& progress, const std::function<void(ModuleCode&)>& use) const {
    const std::scoped_lock lock(m_mutex);
    progress.throwIfCancelled();
    m_open.remove_if([](const auto& entry) { return entry.second->isOutdated(); });
    const CutFileWatch watch;
    const auto known = std::ranges::find_if(m_open, [&](const auto& entry) { return entry.first == module; });
    if (known != m_open.end())
        m_open.splice(m_open.begin(), m_open, known);
    else
        m_open.emplace_front(module, open(m_modules[module], {m_search, m_site, progress}));
    if (m_open.size() > maxOpenModules)
        m_open.pop_back();
    use(*m_open.front().second);
    if (watch.sawCut() || m_open.front().second->isOutdated()) {
        m_open.pop_front();
        throw Error(Tr::tr("%1 was overwritten while it was being read.")
                        .arg(QString::fromStdString(m_modules[module].module.path)));
    }
}

// For the kernel, vmlinux comes first since it has lines; for its modules kcore does, since it is relocated.
std::unique_ptr<ModuleCode> LocalCode::open(const ModuleClues& clues, const SearchPaths& paths) const {
    const auto& [module, mapping] = clues;
    ModuleFiles files;
    if (module.kind == ModuleKind::Kernel)
        files = m_kernel.findVmlinux(paths);
    if (files.status == SymbolStatus::Found)
        files.kernelShift = m_kernel.shiftFrom(ElfSymbols(files).table());
    else if (auto code = module.isInKernel() ? openKcore(module, mapping.start, m_kernel, m_site) : nullptr)
        return code;
    else if (auto dump = module.kind == ModuleKind::Jit ? openJitDump(module, mapping.jitDump) : nullptr)
        return dump;
    else if (module.kind == ModuleKind::File || module.kind == ModuleKind::Vdso ||
             module.kind == ModuleKind::KernelModule)
        files = ModuleFiles::find(module, mapping, paths);

    if (files.all().empty())
        return std::make_unique<AbsentCode>(whyAbsent(module, files.status));
    return std::make_unique<ElfCode>(module, std::move(files), paths);
}

}  // namespace ember
