#include "core/formats/import/imported_lines.h"

#include <boost/container_hash/hash.hpp>

namespace ember {

SourceLanguage languageOfFile(std::string_view path) {
    using enum SourceLanguage;
    static const std::map<std::string_view, SourceLanguage> bySuffix{
        {"py", Python},      {"pyw", Python},     {"pyx", Python},    {"java", Java},
        {"kt", Java},        {"scala", Java},     {"js", JavaScript}, {"mjs", JavaScript},
        {"cjs", JavaScript}, {"jsx", JavaScript}, {"ts", JavaScript}, {"tsx", JavaScript},
        {"cs", DotNet},      {"fs", DotNet},      {"vb", DotNet},     {"go", Go}};
    if (path.starts_with("<frozen "))
        return Python;
    if (path.starts_with("node:"))
        return JavaScript;
    const std::size_t dot = path.rfind('.');
    const auto found = dot == std::string_view::npos ? bySuffix.end() : bySuffix.find(path.substr(dot + 1));
    return found == bySuffix.end() ? Native : found->second;
}

LocationId ImportedLines::location(ModuleId module, std::span<const ImportedFrame> frames) {
    EmbeddedModuleBuilder& embedded = m_embedded[module];
    std::vector<FunctionId> chain;
    std::vector<CodeFrame> codeFrames;
    std::size_t offset = 0;
    for (const ImportedFrame& frame : frames) {
        Function function = frame.function;
        function.module = module;
        if (function.language == SourceLanguage::Native) {
            const bool isPython = m_builder->measurements().modules[module].isScript() && function.isNamed();
            function.language = isPython ? SourceLanguage::Python : languageOfFile(function.file);
        }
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
