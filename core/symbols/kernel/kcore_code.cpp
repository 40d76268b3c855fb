#include "core/symbols/kernel/kcore_code.h"

#include "core/symbols/code_pieces.h"
#include "core/symbols/demangle.h"

#include <gelf.h>

namespace ember {
namespace {

// An ELF core file that is read in pieces: the running kernel's is terabytes long, and cannot be mapped.
struct CoreImage {
    File file;
    std::uint16_t machine = 0;
    std::vector<GElf_Phdr> segments;

    static std::optional<CoreImage> open(const Path& path) {
        std::optional<File> file = File::openIfRegular(path);
        if (!file || elf_version(EV_CURRENT) == EV_NONE)
            return std::nullopt;
        const std::unique_ptr<Elf, decltype(&elf_end)> elf(elf_begin(file->descriptor(), ELF_C_READ, nullptr), elf_end);
        GElf_Ehdr header;
        if (!gelf_getehdr(elf.get(), &header))
            return std::nullopt;
        CoreImage image{std::move(*file), header.e_machine, {}};
        GElf_Phdr segment;
        for (int index = 0; gelf_getphdr(elf.get(), index, &segment); ++index) {
            if (segment.p_type == PT_LOAD)
                image.segments.push_back(segment);
        }
        return image;
    }

    // Returns how many bytes it has.
    std::size_t read(std::uint64_t address, std::span<std::byte> into) const {
        for (const GElf_Phdr& segment : segments) {
            if (const std::uint64_t distance = address - segment.p_vaddr; distance < segment.p_filesz) {
                return file.readAt(segment.p_offset + distance,
                                   into.first(std::min<std::uint64_t>(into.size(), segment.p_filesz - distance)));
            }
        }
        return 0;
    }
};

class KcoreCode final : public ModuleCode {
public:
    KcoreCode(Module module, ProcessAddress loadAddress, CoreImage image, KernelSymbols symbols)
        : m_module(std::move(module)),
          m_loadAddress(loadAddress),
          m_image(std::move(image)),
          m_symbols(std::move(symbols)) {}

    CodeFrames framesAt(std::span<const ModuleOffset> offsets, const Progress&) override {
        ModuleNames names(m_module, offsets);
        for (std::size_t index = 0; index < offsets.size(); ++index) {
            if (const Symbol* symbol = m_symbols.table().find(raw(offsets[index]) - distance()))
                names.chains[index].push_back(names.fromFunction(demangle(KernelSymbols::nameOf(*symbol))));
        }
        return std::move(names).takeFrames();
    }

    std::vector<CodePiece> functionAt(ModuleOffset offset) override {
        const Symbol* symbol = m_module.kind == ModuleKind::Kernel
                                   ? m_symbols.inKernel(offset)
                                   : m_symbols.inModule(m_module, m_loadAddress, offset);
        if (!symbol)
            throw unboundedCode();
        std::vector<CodePiece> pieces;
        for (const Symbol* part : m_symbols.table().partsOf(*symbol)) {
            CodePiece& piece =
                pieces.emplace_back(blankPiece(m_image.machine, ModuleOffset{part->start + distance()}, part->start,
                                               m_symbols.table().endOf(*part) - part->start));
            piece.isCold = part->isColdPart();
            piece.bytes.resize(m_image.read(part->start, piece.bytes));
        }
        if (pieces.front().bytes.empty())
            throw Error(Tr::tr("The image of the kernel’s memory does not hold this function."));
        return pieces;
    }

    std::optional<ModuleOffset> offsetOf(std::uint64_t address) const override {
        return ModuleOffset{address + distance()};
    }

private:
    // From the image's addresses to the module's offsets.
    std::uint64_t distance() const {
        return m_module.kind == ModuleKind::Kernel ? m_symbols.shift() : -raw(m_loadAddress);
    }

    Module m_module;
    ProcessAddress m_loadAddress;
    CoreImage m_image;
    KernelSymbols m_symbols;
};

}  // namespace

std::unique_ptr<ModuleCode> openKcore(const Module& module, ProcessAddress loadAddress, const KernelClues& clues,
                                      const RecordingSite& site) {
    std::vector folders{clues.copiedProc};
    if (clues.isOfRunningKernel(site))
        folders.emplace_back("/proc");
    for (const Path& folder : folders) {
        std::optional<CoreImage> image = CoreImage::open(folder / "kcore");
        if (!image)
            continue;
        KernelSymbols symbols(clues, folder / "kallsyms");
        if (module.kind == ModuleKind::Kernel || (symbols.shift() == 0 && loadAddress != ProcessAddress{}))
            return std::make_unique<KcoreCode>(module, loadAddress, std::move(*image), std::move(symbols));
    }
    return nullptr;
}

}  // namespace ember
