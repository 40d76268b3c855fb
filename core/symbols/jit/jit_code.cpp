#include "core/symbols/jit/jit_code.h"

#include "core/symbols/code_pieces.h"
#include "core/symbols/module_names.h"

#include <map>

namespace ember {
namespace {

class DumpedCode final : public ModuleCode {
public:
    DumpedCode(Module module, JitDump dump, File file)
        : m_module(std::move(module)), m_dump(std::move(dump)), m_file(std::move(file)) {
        std::ranges::stable_sort(m_dump.code, {}, &JitCode::offset);
        // Code that was moved keeps the bytes, and so the relative jumps, of its first address.
        m_dump.code.erase(std::ranges::unique(m_dump.code, {}, &JitCode::offset).begin(), m_dump.code.end());
        for (const JitCode& code : m_dump.code)
            m_byAddress[raw(code.start)] = &code;
    }

    CodeFrames framesAt(std::span<const ModuleOffset> offsets, const Progress&) override {
        ModuleNames names(m_module, offsets);
        for (std::size_t index = 0; index < offsets.size(); ++index) {
            if (const JitCode* code = codeAt(offsets[index]))
                names.chains[index].push_back(names.fromText(code->name));
        }
        return std::move(names).takeFrames();
    }

    std::vector<CodePiece> functionAt(ModuleOffset offset) override {
        const JitCode* code = codeAt(offset);
        if (!code)
            throw unboundedCode();
        CodePiece piece = blankPiece(m_dump.machine, code->offset, raw(code->start), code->size);
        piece.bytes.resize(m_file.readAt(raw(code->offset), piece.bytes));
        return {std::move(piece)};
    }

    // Of the functions that had an address in turn, this gives the last.
    std::optional<ModuleOffset> offsetOf(std::uint64_t address) const override {
        const auto after = m_byAddress.upper_bound(address);
        if (after == m_byAddress.begin())
            return std::nullopt;
        const auto [start, code] = *std::prev(after);
        return address - start < code->size ? std::optional(ModuleOffset{raw(code->offset) + address - start})
                                            : std::nullopt;
    }

private:
    const JitCode* codeAt(ModuleOffset offset) const {
        const auto after = std::ranges::upper_bound(m_dump.code, offset, {}, &JitCode::offset);
        const JitCode* code = after == m_dump.code.begin() ? nullptr : &*std::prev(after);
        return code && raw(offset) - raw(code->offset) < code->size ? code : nullptr;
    }

    Module m_module;
    JitDump m_dump;
    File m_file;
    std::map<std::uint64_t, const JitCode*> m_byAddress;
};

}  // namespace

std::unique_ptr<ModuleCode> openJitDump(const Module& module, const Path& path) {
    std::optional<File> file = File::openIfRegular(path);
    JitDump dump = file ? JitDump::read(*file) : JitDump();
    return dump.code.empty() ? nullptr : std::make_unique<DumpedCode>(module, std::move(dump), std::move(*file));
}

}  // namespace ember
