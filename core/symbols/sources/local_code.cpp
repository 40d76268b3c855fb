#include "core/symbols/sources/local_code.h"

#include "core/symbols/sources/symbol_source.h"
#include "core/symbols/truncated_files.h"

namespace ember {

LocalCode::LocalCode(Table<ModuleId, ModuleInfo> modules, KernelInfo kernel, SymbolSearch search, RecordingSite site)
    : m_modules(std::move(modules)),
      m_kernel(std::move(kernel)),
      m_search(std::move(search)),
      m_site(std::move(site)) {}

void LocalCode::read(ModuleId module, Progress& progress, const std::function<void(ModuleCode&)>& use) const {
    constexpr std::size_t maxOpenModules = 4;
    const ModuleInfo& info = m_modules[module];
    const std::scoped_lock lock(m_mutex);
    progress.throwIfCancelled();
    m_open.remove_if([](const auto& entry) { return entry.second->isOutdated(); });
    const TruncationWatch watch;
    const auto known = std::ranges::find_if(m_open, [&](const auto& entry) { return entry.first == module; });
    if (known != m_open.end())
        m_open.splice(m_open.begin(), m_open, known);
    else
        m_open.emplace_front(
            module, SymbolSource::of(info.module, info.mapping)->openCode(m_kernel, {m_search, m_site, progress}));
    if (m_open.size() > maxOpenModules)
        m_open.pop_back();
    use(*m_open.front().second);
    if (watch.sawTruncation() || m_open.front().second->isOutdated()) {
        m_open.pop_front();
        throw Error(
            Tr::tr("%1 was overwritten while it was being read.").arg(QString::fromStdString(info.module.path)));
    }
}

}  // namespace ember
