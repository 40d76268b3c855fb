#include "core/formats/import/imported_lines.h"

#include <boost/container_hash/hash.hpp>

namespace ember {

LocationId ImportedLines::location(ModuleId module, std::span<const ImportedFrame> frames) {
    EmbeddedModuleBuilder& embedded = m_embedded[module];
    std::vector<FunctionId> chain;
    std::vector<CodeFrame> codeFrames;
    std::size_t offset = 0;
    for (const ImportedFrame& frame : frames) {
        Function function = frame.function;
        function.module = module;
        chain.push_back(function.name.empty() ? m_builder->unnamedFunction(module) : m_builder->function(function));
        codeFrames.push_back({embedded.add(function), {embedded.add(SourceFile{frame.file, frame.file}), frame.line}});
        m_hasLines = m_hasLines || codeFrames.back().line.isKnown();
        boost::hash_combine(offset,
                            std::tuple(function.fullName(), function.file, function.line, frame.file, frame.line));
    }
    if (chain.empty())
        chain.push_back(m_builder->unnamedFunction(module));
    embedded.module().frames[ModuleOffset{offset}] = std::move(codeFrames);
    return m_builder->location(chain, offset);
}

void ImportedLines::finish() {
    if (!m_hasLines)
        return;
    Table<ModuleId, EmbeddedModule> modules;
    for (const ModuleId module : m_builder->measurements().modules.ids())
        modules.add(std::move(m_embedded[module].module()));
    m_builder->names().code = std::make_shared<const EmbeddedCode>(std::move(modules));
}

}  // namespace ember
