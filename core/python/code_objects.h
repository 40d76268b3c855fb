#pragma once

#include "core/base/hash_map.h"
#include "core/python/code_lines.h"
#include "core/python/layout.h"
#include "core/python/process_memory.h"

namespace ember {

// That a word of the process's memory has this value.
struct MemoryFact {
    std::uint64_t address = 0;
    std::uint64_t word = 0;

    bool operator==(const MemoryFact&) const = default;
};

struct PythonCode {
    std::string name;
    std::string file;  // as the interpreter has it: perhaps relative, or in angle brackets
    std::uint32_t firstLine = 0;
    CodeLines lines;
    std::uint64_t address = 0;
    // It is the object at that address while these hold. A function from a file has none: its frame's globals tell.
    std::vector<MemoryFact> proof;
};

// What was read is not the object that it should be, as when the process changed it meanwhile.
class TornRead : public std::exception {};

// The code objects of one process, each read once.
class CodeObjects {
public:
    // Both must outlive it.
    CodeObjects(const PythonLayout& layout, ProcessMemory& memory) : m_layout(layout), m_memory(memory) {}

    // `globals` are those of the frame that runs it. Throws a TornRead, or what reading and CodeLines throw.
    const std::shared_ptr<const PythonCode>& at(std::uint64_t address, std::uint64_t globals);

private:
    using Identity = std::array<std::uint64_t, 4>;

    struct Known {
        Identity identity{};
        std::shared_ptr<const PythonCode> code;
        std::optional<std::uint64_t> module;  // the globals, if it is a function from a file
    };

    struct Letters {
        std::uint64_t address = 0;
        std::size_t count = 0;
        unsigned size = 0;  // of each
        bool areAscii = false;
    };

    void refresh(std::uint64_t address, Known& known);
    void checkType(std::uint64_t object);
    std::vector<MemoryFact> proofOf(std::uint64_t address, const PythonCode& code);
    Letters lettersOf(std::uint64_t string);
    std::string stringAt(std::uint64_t address);
    std::size_t sizeAt(std::uint64_t address);

    const PythonLayout& m_layout;
    ProcessMemory& m_memory;
    std::optional<std::uint64_t> m_codeType;
    HashMap<std::uint64_t, Known> m_known;
};

}  // namespace ember
