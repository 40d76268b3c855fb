#pragma once

#include "core/model/absent_code.h"
#include "core/symbols/kernel/kernel_symbols.h"
#include "core/symbols/sources/call_graph.h"
#include "core/symbols/sources/shipped_symbols.h"

namespace ember {

// A function that the recording itself names: a BPF program, or an entry of a jitdump file.
struct RecordedSymbol {
    ModuleOffset offset{};
    std::uint64_t size = 0;
    std::string name;
};

// What the sources of one recording share. Every call on a source must have the same kernel and detail.
struct SymbolContext {
    const SearchPaths& paths;
    RecordedKernel& kernel;
    DebugDetail detail;
};

// The names, unwind rules, lines and code bytes of one module. There is a subclass for each kind of module.
// It opens files when it first needs them, and keeps them open for later calls. One thread at a time may use it.
class SymbolSource {
public:
    // The arguments must outlive the source. They may be updated while it lives, as when a build id arrives late.
    static std::unique_ptr<SymbolSource> of(const Module& module, const FirstMapping& mapping);

    SymbolSource(const Module& module, const FirstMapping& mapping) : m_module(module), m_mapping(mapping) {}
    virtual ~SymbolSource() = default;
    Q_DISABLE_COPY_MOVE(SymbolSource)

    // Fills in the frames of each offset in `names`. An offset without a symbol gets one frame, named after the offset.
    void symbolize(ModuleNames& names, const SymbolContext& context);
    // Does the slow part of the first `symbolize` early. The result may run while other threads use the source.
    virtual std::function<void()> preparation(const SymbolContext&) {
        return [] {};
    }
    // Lines and code bytes. Never null, and independent of the source.
    virtual std::unique_ptr<ModuleCode> openCode(const KernelInfo& kernel, const SearchPaths& paths) const = 0;

    // Empty or null unless the module is user code in an ELF file. All are valid until `close`.
    virtual const ModuleFiles& files(const SearchPaths& paths);
    virtual std::unique_ptr<FrameRules> openUnwindRules(const Architecture&, const SearchPaths&) { return nullptr; }
    virtual std::unique_ptr<CallGraph> openCallGraph(const SearchPaths&) { return nullptr; }

    // Whether its symbol files have changed since they were read, so that it should be closed and asked again.
    virtual bool isStale(const SearchPaths&) const { return false; }
    // Frees what is open. It is opened again if it is needed.
    virtual void close() {}

    std::vector<RecordedSymbol> recordedSymbols;  // if there are any, no file is searched for symbols
    std::vector<ShippedSymbol> shippedSymbols;    // for what no file names

protected:
    const Module& module() const { return m_module; }
    const FirstMapping& mapping() const { return m_mapping; }
    QString recordedPath() const { return QString::fromStdString(m_module.path); }

    // Names the offsets by `recordedSymbols`.
    virtual void nameRecorded(ModuleNames& names, const SymbolContext& context);

private:
    // Sets the status, and the chains of the offsets that it knows.
    virtual void name(ModuleNames& names, const SymbolContext& context) = 0;

    const Module& m_module;
    const FirstMapping& m_mapping;
};

// A piece with room for its bytes. Throws an Error for an ELF machine that we cannot disassemble, or an absurd size.
CodePiece blankPiece(std::uint32_t machine, ModuleOffset offset, std::uint64_t address, std::uint64_t size);
// The error for an offset whose function has no known start.
Error unboundedCode();

std::unique_ptr<SymbolSource> makeKernelSource(const Module& module, const FirstMapping& mapping);
std::unique_ptr<SymbolSource> makeKernelModuleSource(const Module& module, const FirstMapping& mapping);
std::unique_ptr<SymbolSource> makeJitSource(const Module& module, const FirstMapping& mapping);

}  // namespace ember
