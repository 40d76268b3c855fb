#include "core/ingest/process/device_symbols.h"

#include "core/symbols/demangle.h"

namespace ember {
namespace {

void ship(const DeviceFile& file, std::uint64_t bias, SourceLanguage language, LoadingModule& module) {
    for (const DeviceFile::Symbol& symbol : file.symbols)
        module.source->shippedSymbols.push_back(
            {ModuleOffset{symbol.address - bias}, symbol.size, symbol.name, language});
}

}  // namespace

const DeviceFile* DeviceSymbols::fileAt(std::string_view path) const {
    const auto found = m_files->find(path);
    return found == m_files->end() ? nullptr : &found->second;
}

std::optional<Mapping> DeviceSymbols::mapJavaCode(const MmapRecord& mmap) {
    const DeviceFile* file = fileAt(mmap.path);
    if (file && file->type == DeviceFile::Type::Dex)
        return Mapping::of(mmap.start, mmap.length, {dexModule(mmap.path).id, ModuleOffset{mmap.fileOffset}});
    return file && mmap.isArtJitCode ? std::optional(mapJitCode(mmap, *file)) : std::nullopt;
}

LoadingModule& DeviceSymbols::dexModule(const std::string& path) {
    LoadingModule& module = m_modules->add({ModuleKind::File, path}, {});
    if (const DeviceFile* file = fileAt(path); m_described.insert({module.id, file}).second)
        ship(*file, 0, SourceLanguage::Java, module);
    return module;
}

// A method that was also sampled in the interpreter stays one function, in its dex file.
ModuleId DeviceSymbols::homeOfMethod(const std::string& name) {
    if (!std::exchange(m_hasListedMethods, true)) {
        for (const auto& [path, file] : *m_files) {
            for (const DeviceFile::Symbol& symbol : file.symbols) {
                if (file.type == DeviceFile::Type::Dex)
                    m_dexOfMethod.try_emplace(symbol.name, &path);
            }
        }
    }
    const auto found = m_dexOfMethod.find(name);
    return (found != m_dexOfMethod.end() ? dexModule(*found->second)
                                         : m_modules->add({ModuleKind::Jit, "[JIT cache]"}, {}))
        .id;
}

// Each mapping is one method, whose symbol has its run-time address. Those are reused, so each gets offsets of its own.
Mapping DeviceSymbols::mapJitCode(const MmapRecord& mmap, const DeviceFile& file) {
    const auto method = std::ranges::find_if(
        file.symbols, [&](const DeviceFile::Symbol& symbol) { return raw(mmap.start) - symbol.address < symbol.size; });
    const std::string name = method == file.symbols.end() ? "" : method->name;
    const ModuleId module = homeOfMethod(name);
    const ModuleOffset offset{std::exchange(m_nextJitOffset, m_nextJitOffset + mmap.length)};
    (*m_modules)[module].source->shippedSymbols.push_back({offset, mmap.length, name, SourceLanguage::Java});
    return Mapping::of(mmap.start, mmap.length, {module, offset});
}

void DeviceSymbols::describeUserModule(ModuleId module, const MmapRecord& mmap) {
    LoadingModule& entry = (*m_modules)[module];
    const bool isPerfMap = entry.module.isGenerated();
    const DeviceFile* file = fileAt(isPerfMap ? entry.module.name() : mmap.path);
    if (!file || !m_described.insert({module, file}).second)
        return;
    const bool isCompiledDex = mmap.path.ends_with(".oat") || mmap.path.ends_with(".odex");
    const std::uint64_t codeOffset = file->codeOffset.value_or(mmap.fileOffset);
    ship(*file, isPerfMap ? 0 : file->codeAddress - codeOffset,
         isCompiledDex ? SourceLanguage::Java : SourceLanguage::Native, entry);
}

// These replace kallsyms, since simpleperf's mappings do not tell which boot one is from. The kernel's own entry also
// has the symbols of modules, as `name [module]` at their run-time addresses.
void DeviceSymbols::describeKernelModule(ModuleId module, const MmapRecord& mmap) {
    std::vector<RecordedSymbol>& symbols = (*m_modules)[module].source->recordedSymbols;
    const DeviceFile* kernel = fileAt(kernelPath);
    if (m_files->empty() || !m_described.insert({module, kernel}).second)
        return;
    const bool isImage = module == ModuleRegistry::kernel;
    const auto add = [&](const DeviceFile::Symbol& symbol, std::uint64_t offset) {
        const std::string_view name = std::string_view(symbol.name).substr(0, symbol.name.find(' '));
        symbols.push_back({ModuleOffset{offset}, std::min(symbol.size, ~offset), demangle(name).name});
    };
    for (const DeviceFile::Symbol& symbol :
         kernel ? std::span(kernel->symbols) : std::span<const DeviceFile::Symbol>()) {
        if (isImage || symbol.address - raw(mmap.start) < mmap.length)
            add(symbol, symbol.address - (isImage ? 0 : raw(mmap.start)));
    }
    if (const DeviceFile* file = isImage ? nullptr : fileAt(mmap.path)) {
        for (const DeviceFile::Symbol& symbol : file->symbols)
            add(symbol, symbol.address - file->codeAddress + file->codeOffset.value_or(0));
    }
}

}  // namespace ember
