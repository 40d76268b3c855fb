// Go's `pclntab`: the names, lines, inlined calls and frame sizes that its runtime needs for tracebacks. So every Go
// program has one, however it was stripped.
#pragma once

#include "core/base/byte_reader.h"
#include "core/base/ids.h"
#include "core/symbols/symbol_table.h"

#include <optional>

namespace ember {

// The sections of a program that are loaded into memory. Their bytes must outlive a table that is found in them.
struct GoImage {
    struct Section {
        std::uint64_t address = 0;
        Bytes bytes;
        bool isWritable = false;
    };

    std::endian order = std::endian::little;
    std::vector<Section> sections;  // without the code; those likeliest to hold the table come first
    Bytes relocations;              // Elf64_Rela entries, for a linker that leaves pointers blank in the file

    ByteReader at(std::uint64_t address) const;  // up to the end of its section; empty if it is in none
};

struct GoFunction {
    std::string_view name;
    ElfAddress start{};
    ElfAddress end{};   // where the next one starts, so after any padding
    ByteReader fields;  // of the runtime's `_func`, after its first
};

struct GoFrame {
    std::string_view function;
    std::string_view file;        // empty if unknown
    std::uint32_t line = 0;       // in a caller, that of the call
    std::uint32_t startLine = 0;  // of the function; 0 if unknown
};

// Reads the table in place, and only the parts that are asked for. Whatever is damaged is unknown. Thread-safe.
class GoTable {
public:
    // Nothing unless the image has a table of Go 1.13 or later, and the `moduledata` that points to it.
    static std::optional<GoTable> find(const GoImage& image);

    std::vector<Symbol> symbols() const;
    // Nothing for C code, of which the table has at most the name.
    std::optional<GoFunction> functionAt(ElfAddress address) const;
    ElfAddress endOfCode(const GoFunction& function) const;  // before the padding
    bool isAssembly(const GoFunction& function) const;
    // Whether it sets the stack pointer in a way that `frameSizeAt` does not tell. Go marks these since 1.17.
    bool writesStackPointer(const GoFunction& function) const;

    // How far the function has lowered the stack pointer.
    std::optional<std::int32_t> frameSizeAt(const GoFunction& function, ElfAddress address) const;
    // The function and the calls inlined at the address, caller first.
    std::vector<GoFrame> framesAt(const GoFunction& function, ElfAddress address) const;
    // The function's own frame, at its first instruction.
    GoFrame definitionOf(const GoFunction& function) const;

private:
    // Named after the release that introduced it.
    enum class Layout : std::uint8_t { Go12, Go116, Go118, Go120 };
    // Their offsets in GoFunction::fields.
    enum class Field : std::uint8_t {
        Name = 0,
        FrameSizes = 12,
        Files = 16,
        Lines = 20,
        PcDataCount = 24,
        Unit = 28,
        StartLine = 32
    };

    struct InlinedCall {
        std::uint32_t name = 0;
        std::uint32_t callOffset = 0;  // in the function, of an instruction that has the call's position
        std::uint32_t startLine = 0;
    };

    GoTable(GoImage image, std::uint64_t address);  // throws a ReadError for a damaged header
    bool adoptModuleData(std::uint64_t tableAddress);
    bool fitsInlineTrees() const;

    std::uint64_t word(ByteReader& reader) const;
    std::size_t entrySize() const { return m_layout >= Layout::Go118 ? 4 : m_wordSize; }
    ElfAddress startOf(std::size_t index) const;
    ByteReader fieldsOf(std::size_t index) const;
    std::optional<GoFunction> functionNumber(std::size_t index) const;
    ByteReader tailOf(const GoFunction& function) const;
    static std::uint32_t field(const GoFunction& function, Field which);

    template <class Visit>
    void forEachRun(const GoFunction& function, std::uint32_t pcTable, Visit visit) const;
    std::optional<std::int32_t> valueAt(const GoFunction& function, std::uint32_t pcTable, ElfAddress address) const;
    std::string_view fileAt(const GoFunction& function, ElfAddress address) const;
    std::int32_t inlineIndexAt(const GoFunction& function, ElfAddress address) const;
    std::optional<ByteReader> inlineTreeOf(const GoFunction& function) const;
    InlinedCall inlinedCall(ByteReader tree, std::uint32_t index) const;

    GoImage m_image;
    Layout m_layout{};
    std::uint8_t m_instructionAlignment = 0;
    std::uint8_t m_wordSize = 0;
    std::size_t m_functionCount = 0;
    ByteReader m_index;  // each function's start and the offset of its record, and then the end of the last one
    ByteReader m_records;
    ByteReader m_names;
    ByteReader m_filesOfUnits;
    ByteReader m_fileNames;
    ByteReader m_pcTables;
    std::uint64_t m_codeBase = 0;                 // from which functions' starts count
    std::optional<std::uint64_t> m_funcDataBase;  // likewise, for inline trees
};

}  // namespace ember
