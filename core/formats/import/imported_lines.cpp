#include "core/formats/import/imported_lines.h"

#include <boost/container_hash/hash.hpp>

namespace ember {

LocationId ImportedLines::location(ModuleId module, std::span<const ImportedFrame> frames) {
    KeptModuleBuilder& kept = m_kept[module];
    std::vector<FunctionId> chain;
    std::vector<CodeFrame> codeFrames;
    std::size_t place = 0;
    for (const ImportedFrame& frame : frames) {
        Function function = frame.function;
        function.module = module;
        chain.push_back(function.name.empty() ? m_builder->unnamedFunction(module) : m_builder->function(function));
        codeFrames.push_back({kept.add(function), {kept.add(SourceFile{frame.file, frame.file}), frame.line}});
        m_hasLines = m_hasLines || codeFrames.back().line.isKnown();
        boost::hash_combine(place,
                            std::tuple(function.fullName(), function.file, function.line, frame.file, frame.line));
    }
    if (chain.empty())
        chain.push_back(m_builder->unnamedFunction(module));
    kept.module().frames[ModuleOffset{place}] = std::move(codeFrames);
    return m_builder->location(chain, place);
}

void ImportedLines::finish() {
    if (!m_hasLines)
        return;
    Table<ModuleId, KeptModule> modules;
    for (const ModuleId module : m_builder->measurements().modules.ids())
        modules.add(std::move(m_kept[module].module()));
    m_builder->names().code = std::make_shared<const KeptCode>(std::move(modules));
}

}  // namespace ember
