#include "core/formats/firefox/firefox_frames.h"

#include "core/base/address_name.h"
#include "core/runtimes/jit_names.h"

#include <set>

namespace ember {
namespace {

// The lines of symbolicated libraries are in the profile, and those of the others in their files.
class MixedCode final : public CodeSource {
public:
    MixedCode(std::shared_ptr<const CodeSource> files, std::set<ModuleId> withFiles,
              std::shared_ptr<const CodeSource> embedded)
        : m_files(std::move(files)), m_withFiles(std::move(withFiles)), m_embedded(std::move(embedded)) {}

    void read(ModuleId module, Progress& progress, const std::function<void(ModuleCode&)>& use) const override {
        if (m_withFiles.contains(module) || m_embedded) {
            (m_withFiles.contains(module) ? m_files : m_embedded)->read(module, progress, use);
            return;
        }
        AbsentCode none(Tr::tr("The profile has only this function’s name."));
        use(none);
    }

private:
    std::shared_ptr<const CodeSource> m_files;
    std::set<ModuleId> m_withFiles;
    std::shared_ptr<const CodeSource> m_embedded;  // null if the profile has no lines
};

bool isUnsymbolicated(const FirefoxFrame& frame) {
    return frame.library && frame.address && isAddressName(frame.name);
}

// The address from which the profile's addresses in this module count; nothing if no file of it was found.
std::optional<ElfAddress> baseAddressIn(const ModuleFiles& files) {
    return files.all().empty() ? std::nullopt : files.all().back()->addressOf(ModuleOffset{0});
}

}  // namespace

FirefoxFrames::FirefoxFrames(const QJsonArray& libraries, ImportBuilder& builder)
    : m_builder(&builder), m_lines(builder) {
    for (const QJsonValue library : libraries) {
        const QString path = library["path"].toString();
        const QByteArray buildId = QByteArray::fromHex(library["codeId"].toString().toLatin1()).toHex();
        m_libraries.push_back({{{.path = (path.isEmpty() ? library["name"].toString() : path).toStdString(),
                                 .buildId = buildId.toStdString()}},
                               library["breakpadId"].toString()});
    }
}

ModuleId FirefoxFrames::moduleOf(Library& library) {
    if (!library.module) {
        library.module = m_builder->module(library.info.module.path, library.info.module.buildId);
        library.info.module = m_builder->measurements().modules[*library.module];
    }
    return *library.module;
}

void FirefoxFrames::noteAddresses(const FirefoxTables& tables) {
    for (const FirefoxFrame& frame : tables.frames) {
        if (frame.library && frame.address && isAddressName(frame.name))
            m_libraries[*frame.library].unnamed.try_emplace(*frame.address);
        else if (frame.library)
            m_libraries[*frame.library].hasNames = true;
    }
}

void FirefoxFrames::symbolize(const Path& profile, const LoadOptions& options, Progress& progress) {
    progress.begin(Progress::Stage::Symbolizing);
    SidecarSymbols sidecar = readSamplySidecar(profile, progress);
    m_search = options.symbols;
    // The profile does not say where it was made, so a file of this machine is used only if its build id matches.
    m_site = RecordingSite::of(profile);
    m_site.host = m_site.kernelRelease = "?";
    const SearchPaths paths(m_search, m_site, progress);
    RecordedKernel kernel({});
    for (Library& library : m_libraries) {
        progress.throwIfCancelled();
        if (!library.unnamed.empty())
            symbolize(library, sidecar[library.breakpadId], {paths, kernel, {options.inlineFrames, true}});
    }
}

void FirefoxFrames::symbolize(Library& library, std::vector<ShippedSymbol> shipped, const SymbolContext& context) {
    const ModuleId id = moduleOf(library);
    auto& [module, mapping] = library.info;
    std::unique_ptr<SymbolSource> source;
    std::optional<ElfAddress> base;
    SymbolStatus status = library.hasNames ? SymbolStatus::Stripped : SymbolStatus::Missing;
    if (!library.hasNames && (module.isBinary() || module.isVdso())) {
        source = SymbolSource::of(module, mapping);
        const ModuleFiles& files = source->files(context.paths);
        base = baseAddressIn(files);
        status = files.all().empty() ? files.status : status;
        if (base && !files.binary) {  // a debug file has no offsets, so the addresses stand in for them
            mapping.offset = ModuleOffset{raw(files.debug->firstCodePage().value_or(*base)) - raw(*base)};
            source->close();
        }
    }
    const auto offsetOf = [&](std::uint64_t address) {
        const auto offset =
            base ? source->files(context.paths).offsetOf(ElfAddress{raw(*base) + address}) : std::nullopt;
        return offset.value_or(ModuleOffset{address});
    };
    std::vector<ModuleOffset> offsets;
    offsets.reserve(library.unnamed.size());
    for (const auto& [address, location] : library.unnamed)
        offsets.push_back(offsetOf(address));
    for (ShippedSymbol& symbol : shipped)
        symbol.offset = offsetOf(raw(symbol.offset));

    ModuleNames names(module, offsets);
    names.status = status;
    if (base)
        source->symbolize(names, context);
    if (!shipped.empty())
        nameFromShippedSymbols(shipped, names);
    names.symbolizeEach([&](ModuleOffset offset) { return names.unnamed(offset); });

    Names& all = m_builder->names();
    all.symbolStatus[id] = names.status;
    const std::size_t firstFunction = all.functions.size();
    for (Function& function : names.functions) {
        if (const Function split = functionOfSignature(function.name);
            function.signature.empty() && function.file.empty() && function.isNamed())
            std::tie(function.name, function.signature) = std::tie(split.name, split.signature);
        function.module = id;
        all.functions.add(std::move(function));
    }
    for (std::size_t index = 0; auto& [address, location] : library.unnamed) {
        FunctionChain& chain = names.chains[index];
        for (FunctionId& function : chain)
            function = FunctionId(firstFunction + raw(function));
        location = m_builder->location({chain.data(), chain.size()}, raw(offsets[index++]));
    }
}

bool FirefoxFrames::isJitCode(const FirefoxFrame& frame) {
    return frame.library && m_builder->measurements().modules[moduleOf(m_libraries[*frame.library])].isGenerated();
}

// Each process has its own JIT module, so a function stays in the first that had it.
LocationId FirefoxFrames::locationOfJitCode(const FirefoxFrame& frame) {
    std::vector<ImportedFrame> frames;
    for (Function& function : functionsOfJitName(frame.name))
        frames.push_back({std::move(function)});
    if (frames.size() == 1)
        std::tie(frames.front().file, frames.front().line) = std::pair(std::string(frame.file), frame.line);
    const ModuleId own = moduleOf(m_libraries[frame.library.value_or(0)]);
    return m_lines.location(
        m_moduleOfJitFunction.try_emplace(jitIdentityOf(frames.front().function), own).first->second, frames);
}

// `chain` is a frame and those inlined into it.
LocationId FirefoxFrames::locationOf(std::span<const FirefoxFrame* const> chain) {
    const FirefoxFrame& outer = *chain.front();
    if (outer.library && outer.address && isAddressName(outer.name))
        return m_libraries[*outer.library].unnamed.at(*outer.address);
    if (isAddressName(outer.name))
        return m_lines.location(m_builder->module("[unknown]"), ImportedFrame());
    if (chain.size() == 1 && isJitCode(outer))
        return locationOfJitCode(outer);
    std::vector<ImportedFrame> frames;
    for (const FirefoxFrame* frame : chain) {
        Function function = frame->library ? functionOfSignature(frame->name) : Function{std::string(frame->name)};
        function.file = frame->file;
        function.line = frame->firstLine;
        function.language = frame->isJavaScript ? SourceLanguage::JavaScript : SourceLanguage::Native;
        frames.push_back({std::move(function), std::string(frame->file), frame->line});
    }
    return m_lines.location(outer.library ? moduleOf(m_libraries[*outer.library]) : m_builder->module(""), frames);
}

std::vector<StackId> FirefoxFrames::stacksOf(const FirefoxTables& tables) {
    constexpr std::size_t maxChainSize = 256;
    std::vector<std::optional<LocationId>> ofFrame(tables.frames.size());
    std::vector<StackId> stacks;
    stacks.reserve(tables.stacks.size());
    std::vector<const FirefoxFrame*> chain;
    for (FirefoxStack row : tables.stacks) {
        chain = {&tables.frames[row.frame]};
        while (chain.back()->isInlined && row.prefix && chain.size() < maxChainSize) {
            const FirefoxStack& host = tables.stacks[*row.prefix];
            if (tables.frames[host.frame].library != chain.back()->library ||
                isUnsymbolicated(tables.frames[host.frame]))
                break;
            row = host;
            chain.push_back(&tables.frames[row.frame]);
        }
        std::ranges::reverse(chain);
        std::optional<LocationId> inlined;
        std::optional<LocationId>& location = chain.size() == 1 ? ofFrame[row.frame] : inlined;
        if (!location)
            location = locationOf(chain);
        // Before a script function's JIT code, samply puts a label with the name that lacks the tier.
        if (const FirefoxFrame* label = row.prefix ? &tables.frames[tables.stacks[*row.prefix].frame] : nullptr;
            label && label->isJavaScript && !label->library && isJitCode(*chain.front()) &&
            chain.front()->name.ends_with(label->name))
            row.prefix = tables.stacks[*row.prefix].prefix;
        stacks.push_back(m_builder->stack(row.prefix ? stacks[*row.prefix] : StackId::Empty, *location));
    }
    return stacks;
}

void FirefoxFrames::finish() {
    m_lines.finish();
    Table<ModuleId, ModuleInfo> modules(m_builder->measurements().modules.size());
    std::set<ModuleId> withFiles;
    for (const Library& library : m_libraries) {
        if (library.module && !library.hasNames && (library.info.module.isBinary() || library.info.module.isVdso())) {
            modules[*library.module] = library.info;
            withFiles.insert(*library.module);
        }
    }
    std::shared_ptr<const CodeSource>& code = m_builder->names().code;
    if (!withFiles.empty()) {
        code = std::make_shared<const MixedCode>(
            std::make_shared<const LocalCode>(std::move(modules), KernelInfo(), m_search, m_site), std::move(withFiles),
            code);
    }
}

}  // namespace ember
