#include "core/symbols/kernel/kernel_symbols.h"

#include "core/symbols/text_fields.h"

#include <elf.h>

namespace ember {
namespace {

constexpr std::size_t maxKallsymsSize = 256 << 20;
constexpr std::uint64_t maxFunctionSize = 1 << 17;  // kallsyms has no sizes, and gaps lie between modules

std::string readFile(const Path& path) {
    try {
        const std::optional<File> file = File::openIfRegular(path);
        return file ? file->readAll(maxKallsymsSize) : "";
    } catch (const Error&) {
        return {};
    }
}

Symbol::Binding bindingOf(char type) {
    if (type == 'w' || type == 'W')
        return Symbol::Binding::Weak;
    return type == 'T' ? Symbol::Binding::Global : Symbol::Binding::Local;
}

// Lines are `address type name`; those of a module end in a tab and `[module]`. Data symbols only end the function
// before them. A user without permission sees every address as 0.
std::vector<Symbol> parseKallsyms(std::string_view text) {
    std::vector<Symbol> symbols;
    symbols.reserve(text.size() / 40);
    while (!text.empty()) {
        std::string_view line = takeLine(text);
        const std::uint64_t address = takeHexField(line).value_or(0);
        if (address == 0 || line.size() < 3)
            continue;
        const char type = line.front();
        const bool isCode = type == 't' || type == 'T' || type == 'w' || type == 'W';
        const std::uint64_t reach = isCode ? std::min(maxFunctionSize, ~address) : 0;
        symbols.push_back({address, address + reach, line.substr(2), bindingOf(type), false});
    }
    return symbols;
}

std::map<std::string_view, std::uint64_t> moduleStartsIn(const std::vector<Symbol>& symbols) {
    std::map<std::string_view, std::uint64_t> starts;
    for (const Symbol& symbol : symbols) {
        if (symbol.text.ends_with(']') && symbol.end > symbol.start) {
            const std::string_view tag = symbol.text.substr(symbol.text.find_last_of("\t ") + 1);
            std::uint64_t& start = starts.try_emplace(tag, symbol.start).first->second;
            start = std::min(start, symbol.start);
        }
    }
    return starts;
}

// `/lib/modules/…/snd-hda.ko.xz` and `[snd_hda]` both give `[snd_hda]`.
std::string tagOf(const Module& module) {
    std::string name(module.name().substr(0, module.name().find(".ko")));
    std::ranges::replace(name, '-', '_');
    return name.starts_with('[') ? name : '[' + name + ']';
}

}  // namespace

std::string runningKernelBuildId() {
    const std::string notes = readFile("/sys/kernel/notes");
    try {
        for (ByteReader reader(asBytes(notes)); !reader.atEnd();) {
            const std::uint64_t nameSize = reader.u32("name size");
            const std::uint64_t size = reader.u32("note size");
            const std::uint32_t type = reader.u32("note type");
            const std::string_view name = reader.text((nameSize + 3) / 4 * 4, "note name");
            const Bytes content = reader.take((size + 3) / 4 * 4, "note").first(size);
            if (name == "GNU" && type == NT_GNU_BUILD_ID)
                return toHex(content);
        }
    } catch (const ReadError&) {
        return {};
    }
    return {};
}

// Without a start time, the KASLR address still tells most boots apart.
Path KernelInfo::cachedKallsyms(const RecordingSite& site) const {
    if (const Path folder = site.ownCacheFolder(); !folder.empty())
        return folder / "kallsyms";
    return buildId.size() < 4 ? Path()
                              : cachedBuildFolder(buildId) / ("kallsyms-" + std::to_string(raw(refRelocAddress)));
}

bool KernelInfo::isOfRunningKernel(const RecordingSite& site) const {
    const std::string running = buildId.empty() ? "" : runningKernelBuildId();
    return running.empty() ? site.ranThisKernel() : running == buildId;
}

std::uint64_t KernelInfo::kaslrOffsetFrom(const SymbolTable& table) const {
    const Symbol* anchor = refRelocAddress == ProcessAddress{} ? nullptr : table.named(refRelocSymbol);
    return anchor ? raw(refRelocAddress) - anchor->start : 0;
}

ModuleFiles KernelInfo::findVmlinux(const SearchPaths& paths) const {
    if (refRelocAddress == ProcessAddress{})  // the kernel's load address is unknown
        return {};
    const std::string& release = paths.site().kernelRelease;
    for (const std::string& path : {vmlinux.native(), "/usr/lib/debug/boot/vmlinux-" + release,
                                    "/boot/vmlinux-" + release, "/usr/lib/debug/lib/modules/" + release + "/vmlinux"}) {
        if (path.empty())
            continue;
        ModuleFiles files = ModuleFiles::find({ModuleKind::Kernel, path, buildId}, {}, paths);
        if (files.status == SymbolStatus::Found)
            return files;
    }
    return {};
}

KernelSymbols::KernelSymbols(const KernelInfo& info, const SearchPaths& paths) {
    if (!paths.search().kallsyms.empty()) {
        tryKallsyms(paths.search().kallsyms, info);
        return;
    }
    if (info.kallsyms) {
        adoptKallsyms(info.kallsyms, info);
        return;
    }
    // Copies come first: they are quicker to read, and more likely from the recording's boot.
    const Path running = "/proc/kallsyms";
    std::vector<Path> candidates{info.kcoreFolder / "kallsyms", info.cachedKallsyms(paths.site())};
    std::ranges::copy(paths.inPerfCache(info.buildId, "kallsyms"), std::back_inserter(candidates));
    if (info.isOfRunningKernel(paths.site()))
        candidates.push_back(running);
    for (const Path& path : candidates) {
        if (m_status != SymbolStatus::Found || m_kaslrOffset != 0)
            tryKallsyms(path, info);
    }
    // These cannot be verified, so they come last. `--sysroot /` must not lead to the running kernel's kallsyms.
    for (const Path& path : paths.given(running)) {
        if (m_status != SymbolStatus::Found && path.lexically_normal() != running)
            tryKallsyms(path, info);
    }
    if (m_status != SymbolStatus::Found)
        m_vmlinux = info.findVmlinux(paths);
    if (m_vmlinux.status == SymbolStatus::Found)
        adopt(ElfSymbols(m_vmlinux).table(), info);
}

void KernelSymbols::tryKallsyms(const Path& path, const KernelInfo& info) {
    adoptKallsyms(std::make_shared<const std::string>(readFile(path)), info);
}

void KernelSymbols::adoptKallsyms(std::shared_ptr<const std::string> text, const KernelInfo& info) {
    if (text->empty())
        return;
    if (std::vector<Symbol> symbols = parseKallsyms(*text); !symbols.empty()) {
        m_moduleStarts = moduleStartsIn(symbols);
        m_kallsyms = std::move(text);
        adopt(SymbolTable(std::move(symbols)), info);
    } else if (m_status == SymbolStatus::Missing) {
        m_status = SymbolStatus::Hidden;
    }
}

void KernelSymbols::adopt(SymbolTable table, const KernelInfo& info) {
    m_table = std::move(table);
    m_kaslrOffset = info.kaslrOffsetFrom(m_table);
    m_status = SymbolStatus::Found;
}

// Modules are not shifted by the kernel's KASLR offset, so they need the table of the same boot.
const Symbol* KernelSymbols::inKernel(ModuleOffset offset) const {
    const Symbol* symbol = m_table.find(raw(offset) - m_kaslrOffset);
    return symbol && (m_kaslrOffset == 0 || !symbol->name().ends_with(']')) ? symbol : nullptr;
}

// Even without KASLR, modules are loaded a few pages higher or lower at each boot.
const Symbol* KernelSymbols::find(const Module& module, ProcessAddress loadAddress, ModuleOffset offset) const {
    constexpr std::uint64_t pageSize = 4096;
    if (module.isKernelImage())
        return inKernel(offset);
    const std::string tag = tagOf(module);
    const auto start = m_moduleStarts.find(tag);
    const bool isInPlace =
        m_kaslrOffset == 0 && start != m_moduleStarts.end() && start->second - raw(loadAddress) < pageSize;
    const Symbol* symbol = isInPlace ? m_table.find(raw(loadAddress) + raw(offset)) : nullptr;
    return symbol && symbol->name().ends_with(tag) ? symbol : nullptr;
}

std::string_view KernelSymbols::nameOf(const Symbol& symbol) {
    return symbol.name().substr(0, symbol.name().find_first_of("\t "));
}

}  // namespace ember
