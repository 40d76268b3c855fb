#include "core/python/code_objects.h"

#include <QString>

namespace ember {

// A freed object's address is soon reused, but a module's functions live until the module is loaded anew, and the new
// ones are made while the old ones still live. Only other code is checked each time, which would double the reading.
const std::shared_ptr<const PythonCode>& CodeObjects::at(std::uint64_t address, std::uint64_t globals) {
    constexpr std::size_t maxKnown = 50'000;
    if (m_known.size() > maxKnown)
        m_known.clear();
    Known& known = m_known[address];
    if (known.module != globals) {
        known.module.reset();
        refresh(address, known);
        if (known.code->proof.empty())
            known.module = globals;
    }
    return known.code;
}

// All of a module's objects may get the addresses of the last one's, so there the file's name is compared too.
void CodeObjects::refresh(std::uint64_t address, Known& known) {
    checkType(address);
    const std::uint64_t name = m_memory.at(address + m_layout.code.name);
    const std::uint64_t filename = m_memory.at(address + m_layout.code.filename);
    const std::uint64_t table = m_memory.at(address + m_layout.code.lineTable);
    const auto firstLine = m_memory.at<std::uint32_t>(address + m_layout.code.firstLine);
    const Identity identity{name, filename, table, firstLine};
    if (!known.code || known.identity != identity || (firstLine == 1 && stringAt(filename) != known.code->file)) {
        const std::string lines = m_memory.text(table + m_layout.bytesData, sizeAt(table + m_layout.bytesSize));
        PythonCode code{stringAt(name), stringAt(filename), firstLine,
                        CodeLines(m_layout.minor, asBytes(lines), std::int32_t(firstLine)), address};
        if (code.name == "<module>" || (code.file.starts_with('<') && !code.file.starts_with("<frozen ")))
            code.proof = proofOf(address, code);
        known = {identity, std::make_shared<const PythonCode>(std::move(code))};
    }
}

// The words that `refresh` compares.
std::vector<MemoryFact> CodeObjects::proofOf(std::uint64_t address, const PythonCode& code) {
    std::vector<MemoryFact> proof;
    const auto add = [&](std::uint64_t word) { proof.push_back({word, m_memory.at(word)}); };
    const auto& fields = m_layout.code;
    for (const PythonLayout::Offset field : {fields.name, fields.filename, fields.lineTable, fields.firstLine})
        add(address + field);
    if (code.firstLine == 1) {
        const Letters file = lettersOf(m_memory.at(address + fields.filename));
        for (std::size_t offset = 0; offset <= file.count * file.size; offset += 8)
            add(file.address + offset);
    }
    return proof;
}

// By its name, since a program that embeds Python may have its own copy of PyCode_Type.
void CodeObjects::checkType(std::uint64_t object) {
    using namespace std::string_view_literals;
    constexpr std::string_view name = "code\0"sv;
    const std::uint64_t type = m_memory.at(object + m_layout.objectType);
    if (!m_codeType && m_memory.text(m_memory.at(type + m_layout.bytesSize + 8), name.size()) == name)
        m_codeType = type;
    if (type != m_codeType)
        throw TornRead();
}

CodeObjects::Letters CodeObjects::lettersOf(std::uint64_t string) {
    constexpr std::size_t maxLetters = 4096;
    const unsigned state = m_memory.at<std::uint32_t>(string + m_layout.unicode.state) >> m_layout.unicode.kindShift;
    const unsigned letterSize = state & 7U;
    const bool isCompact = (state & 8U) != 0;
    const bool isAscii = (state & 16U) != 0;
    if (!std::has_single_bit(letterSize))
        throw TornRead();
    std::uint64_t data = string + (isCompact && isAscii ? m_layout.unicode.asciiData : m_layout.unicode.compactData);
    if (!isCompact)
        data = m_memory.at(data);
    return {data, std::min(sizeAt(string + m_layout.unicode.length), maxLetters), letterSize, isAscii};
}

std::string CodeObjects::stringAt(std::uint64_t address) {
    const Letters letters = lettersOf(address);
    const auto read = [&]<class Letter>(Letter) {
        std::basic_string<Letter> text(letters.count, Letter());
        m_memory.copy(letters.address, std::as_writable_bytes(std::span(text)));
        return text;
    };
    if (letters.size == 1)
        return letters.areAscii ? read(char()) : QString::fromLatin1(read(char())).toStdString();
    return (letters.size == 2 ? QString::fromStdU16String(read(char16_t()))
                              : QString::fromStdU32String(read(char32_t())))
        .toStdString();
}

std::size_t CodeObjects::sizeAt(std::uint64_t address) {
    constexpr std::uint64_t largest = 16 << 20;
    const std::uint64_t size = m_memory.at(address);
    if (size > largest)
        throw TornRead();
    return size;
}

}  // namespace ember
