#include "core/symbols/sources/script_source.h"

namespace ember {
namespace {

void nameScriptLines(const ScriptFunctions& functions, ModuleNames& names, bool wantsLines) {
    names.lines.resize(wantsLines ? names.offsets.size() : 0);
    for (std::size_t index = 0; index < names.offsets.size(); ++index) {
        const ScriptLine place = ScriptLine::at(raw(names.offsets[index]));
        const std::optional<ScriptFunctionRecord> function = functions.find(place.function);
        if (!function)
            continue;
        names.chains[index].push_back(names.fromFunction({.name = function->name,
                                                          .file = function->file,
                                                          .line = function->firstLine,
                                                          .language = SourceLanguage::Python},
                                                         function->file + ':' + std::to_string(function->firstLine)));
        if (wantsLines && !function->file.empty()) {
            const SourceFileId file = names.fromPath(function->file);
            names.files[file].md5 = function->md5;
            names.lines[index] = {{file, place.line}};
        }
    }
}

class ScriptCode final : public ModuleCode {
public:
    ScriptCode(Module module, std::shared_ptr<const ScriptFunctions> functions, RecordingSite site)
        : m_module(std::move(module)), m_functions(std::move(functions)), m_site(std::move(site)) {}

    CodeFrames framesAt(std::span<const ModuleOffset> offsets, const Progress&) override {
        ModuleNames names(m_module, offsets);
        nameScriptLines(*m_functions, names, true);
        return std::move(names).takeFrames();
    }

    std::vector<CodePiece> functionAt(ModuleOffset) override {
        throw Error(Tr::tr("This function is interpreted, so it has no machine code."));
    }
    std::optional<ModuleOffset> offsetOf(std::uint64_t) const override { return std::nullopt; }

    // A file without a checksum was changed after its program had started.
    std::optional<std::filesystem::file_time_type> buildTime() const override {
        return std::filesystem::file_time_type::min();
    }
    Path keptSource(const std::string& path) const override { return m_site.keptSource({}, path); }

private:
    Module m_module;
    std::shared_ptr<const ScriptFunctions> m_functions;
    RecordingSite m_site;
};

class ScriptSource final : public SymbolSource {
public:
    using SymbolSource::SymbolSource;

    std::unique_ptr<ModuleCode> openCode(const KernelInfo&, const SearchPaths& paths) const override {
        return std::make_unique<ScriptCode>(module(), functions(), paths.site());
    }

private:
    std::shared_ptr<const ScriptFunctions> functions() const {
        return mapping().scripts ? mapping().scripts : std::make_shared<ScriptFunctions>();
    }

    void name(ModuleNames& names, const SymbolContext&) override { nameScriptLines(*functions(), names, false); }
};

}  // namespace

void ScriptFunctions::add(ScriptFunctionRecord function) {
    const std::scoped_lock lock(m_mutex);
    m_functions[function.number] = std::move(function);
}

std::optional<ScriptFunctionRecord> ScriptFunctions::find(std::uint32_t number) const {
    const std::scoped_lock lock(m_mutex);
    const auto found = m_functions.find(number);
    return found == m_functions.end() ? std::nullopt : std::optional(found->second);
}

std::unique_ptr<SymbolSource> makeScriptSource(const Module& module, const FirstMapping& mapping) {
    return std::make_unique<ScriptSource>(module, mapping);
}

}  // namespace ember
