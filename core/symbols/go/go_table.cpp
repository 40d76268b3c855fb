#include "core/symbols/go/go_table.h"

#include <ranges>

namespace ember {
namespace {

constexpr std::array<std::uint32_t, 4> layoutMagics{0xfffffffb, 0xfffffffa, 0xfffffff0, 0xfffffff1};
constexpr std::size_t moduleDataWords = 48;
constexpr std::uint32_t noOffset = UINT32_MAX;

// A damaged part of the table gives the result's default value.
template <class Read>
auto unlessDamaged(Read read) {
    try {
        return read();
    } catch (const ReadError&) {
        return decltype(read())();
    }
}

std::string_view goTextAt(ByteReader texts, std::uint32_t offset) {
    constexpr std::size_t maxLength = 64 << 10;
    texts.skip(offset, "text");
    return texts.text(std::min(texts.left(), maxLength), "text");
}

std::uint32_t readGoVarint(ByteReader& reader) {
    std::uint32_t value = 0;
    for (unsigned shift = 0; shift < 32; shift += 7) {
        const std::uint8_t byte = reader.u8("varint");
        value |= (byte & 0x7fU) << shift;
        if (byte < 0x80)
            break;
    }
    return value;
}

bool looksLikeGoHeader(ByteReader header) {
    if (std::ranges::count(layoutMagics, header.u32("magic")) == 0 || header.u16("padding") != 0)
        return false;
    const std::uint8_t alignment = header.u8("instruction alignment");
    const std::uint8_t wordSize = header.u8("word size");
    return std::has_single_bit(alignment) && alignment <= 4 && (wordSize == 4 || wordSize == 8);
}

// The offset of the first aligned copy of `wanted` at or after `from`.
template <class Word>
std::optional<std::size_t> findWord(Bytes bytes, std::endian order, Word wanted, std::size_t from) {
    for (ByteReader reader(bytes.subspan(from), order); reader.left() >= sizeof(Word);) {
        if (reader.read<Word>("word") == wanted)
            return bytes.size() - reader.left() - sizeof(Word);
    }
    return std::nullopt;
}

struct Relocation {
    std::uint64_t place;
    std::uint64_t value;
};

void forEachRelocation(const GoImage& image, const auto& visit) {
    constexpr std::size_t entrySize = 24;
    for (ByteReader entries(image.relocations, image.order); entries.left() >= entrySize;) {
        const std::uint64_t place = entries.u64("offset");
        const bool hasSymbol = entries.u64("info") >> 32U != 0;
        if (const std::uint64_t addend = entries.u64("addend"); !hasSymbol)
            visit(Relocation{place, addend});
    }
}

using ModuleData = std::array<std::uint64_t, moduleDataWords>;

// The runtime's `moduledata` starts with the table's address. Other variables may hold that too, so `fits` decides.
std::optional<ModuleData> findModuleData(const GoImage& image, std::uint64_t table, std::size_t wordSize,
                                         const auto& fits) {
    const auto wordsAt = [&](std::uint64_t address) {
        ModuleData words{};
        ByteReader reader = image.at(address);
        for (std::uint64_t& word : words | std::views::take(reader.left() / wordSize))
            word = wordSize == 8 ? reader.u64("word") : reader.u32("word");
        return words;
    };
    for (const GoImage::Section& section : image.sections) {
        for (std::optional<std::size_t> offset = 0; section.isWritable; *offset += wordSize) {
            offset = wordSize == 8 ? findWord(section.bytes, image.order, table, *offset)
                                   : findWord(section.bytes, image.order, std::uint32_t(table), *offset);
            if (!offset)
                break;
            if (const ModuleData words = wordsAt(section.address + *offset); fits(words))
                return words;
        }
    }
    std::optional<std::uint64_t> start;
    forEachRelocation(image, [&](Relocation entry) {
        if (entry.value == table && !start && fits(wordsAt(entry.place)))
            start = entry.place;
    });
    if (!start)
        return std::nullopt;
    ModuleData words = wordsAt(*start);
    forEachRelocation(image, [&](Relocation entry) {
        if (const std::uint64_t index = (entry.place - *start) / wordSize; index < words.size())
            words.at(index) = entry.value;
    });
    return words;
}

}  // namespace

ByteReader GoImage::at(std::uint64_t address) const {
    for (const Section& section : sections) {
        if (address - section.address < section.bytes.size())
            return ByteReader(section.bytes.subspan(address - section.address), order);
    }
    return {};
}

// An external linker may merge the table into another section, and a program may embed another's file.
std::optional<GoTable> GoTable::find(const GoImage& image) {
    constexpr std::size_t headerSize = 8;
    int triesLeft = 16;
    for (const GoImage::Section& section : image.sections) {
        for (ByteReader rest(section.bytes, image.order); rest.left() >= headerSize; rest.skip(4, "word")) {
            if (!looksLikeGoHeader(rest))
                continue;
            const std::uint64_t address = section.address + section.bytes.size() - rest.left();
            std::optional<GoTable> found = unlessDamaged([&]() -> std::optional<GoTable> {
                GoTable table(image, address);
                return table.adoptModuleData(address) ? std::optional(std::move(table)) : std::nullopt;
            });
            if (found || --triesLeft == 0)
                return found;
        }
    }
    return std::nullopt;
}

GoTable::GoTable(GoImage image, std::uint64_t address) : m_image(std::move(image)) {
    const ByteReader table = m_image.at(address);
    ByteReader header = table;
    m_layout = Layout(std::ranges::find(layoutMagics, header.u32("magic")) - layoutMagics.begin());
    header.skip(2, "padding");
    m_instructionAlignment = header.u8("instruction alignment");
    m_wordSize = header.u8("word size");
    m_functionCount = word(header);
    if (m_layout == Layout::Go12) {
        m_index = header;
        m_records = m_names = m_fileNames = m_pcTables = table;
    } else {
        header.array(m_layout == Layout::Go116 ? 1 : 2, m_wordSize, "file count and text start");
        for (ByteReader* part : {&m_names, &m_filesOfUnits, &m_fileNames, &m_pcTables, &m_records})
            *part = table.ahead(word(header), "part of the table");
        m_index = m_records;
    }
    ByteReader afterIndex = m_index;
    afterIndex.array(m_functionCount, 2 * entrySize(), "functions");
    afterIndex.skip(entrySize(), "end of the last function");
    if (m_layout == Layout::Go12)
        m_filesOfUnits = table.ahead(afterIndex.u32("file table"), "file table");
}

// The table's own note of where the code starts is gone since Go 1.26, and inline trees are not in the table at all.
bool GoTable::adoptModuleData(std::uint64_t tableAddress) {
    constexpr std::size_t codeEndWord = 21;
    constexpr std::size_t codeStartWord = 22;
    constexpr std::size_t firstFuncDataWord = 38;
    const std::size_t indexLengthWord = m_layout == Layout::Go12 ? 4 : 17;
    const std::optional<ModuleData> module = findModuleData(m_image, tableAddress, m_wordSize, [&](const auto& words) {
        return words.at(indexLengthWord) == m_functionCount + 1;
    });
    if (!module || m_layout < Layout::Go118) {
        m_funcDataBase = 0;
        return module.has_value();
    }
    m_codeBase = module->at(codeStartWord);
    // Releases add fields before `gofunc` without a new magic number, so it is recognized by what it points to.
    const auto isFuncDataBase = [&](std::uint64_t address) {
        m_funcDataBase = address;
        return fitsInlineTrees();
    };
    if (std::ranges::none_of(*module | std::views::drop(firstFuncDataWord), isFuncDataBase))
        m_funcDataBase.reset();
    // They differ if a linker has put stubs between several sections of Go's code, which shifts the later ones.
    return raw(startOf(m_functionCount)) == module->at(codeEndWord);
}

bool GoTable::fitsInlineTrees() const {
    constexpr std::size_t probes = 128;
    int votes = 0;
    for (std::size_t index = 0; index < m_functionCount; index += (m_functionCount / probes) + 1) {
        const std::optional<GoFunction> function = functionNumber(index);
        const auto tree = function ? unlessDamaged([&] { return inlineTreeOf(*function); }) : std::nullopt;
        if (!tree)
            continue;
        const bool fits = unlessDamaged([&] {
            const InlinedCall call = inlinedCall(*tree, 0);
            return call.callOffset < raw(function->end) - raw(function->start) &&
                   m_names.ahead(call.name - 1, "name").u8("end of the name before") == 0;
        });
        votes += fits ? 1 : -3;
    }
    return votes > 0;
}

std::uint64_t GoTable::word(ByteReader& reader) const {
    return m_wordSize == 8 ? reader.u64("word") : reader.u32("word");
}

ElfAddress GoTable::startOf(std::size_t index) const {
    ByteReader entry = m_index.ahead(2 * entrySize() * index, "function");
    return ElfAddress{m_codeBase + (entrySize() == 4 ? entry.u32("start") : entry.u64("start"))};
}

ByteReader GoTable::fieldsOf(std::size_t index) const {
    ByteReader entry = m_index.ahead(((2 * index) + 1) * entrySize(), "function");
    return m_records.ahead(entrySize() == 4 ? entry.u32("offset") : entry.u64("offset"), "function")
        .ahead(entrySize(), "start");
}

std::uint32_t GoTable::field(const GoFunction& function, Field which) {
    return function.fields.ahead(raw(which), "field").u32("field");
}

// The function's ID, its flags, padding and the count of its funcdata; then its pcdata, and its funcdata.
ByteReader GoTable::tailOf(const GoFunction& function) const {
    constexpr std::array<std::size_t, 4> offsets{28, 32, 32, 36};
    return function.fields.ahead(offsets.at(raw(m_layout)), "function");
}

std::optional<GoFunction> GoTable::functionNumber(std::size_t index) const {
    return unlessDamaged([&]() -> std::optional<GoFunction> {
        GoFunction function{{}, startOf(index), startOf(index + 1), fieldsOf(index)};
        tailOf(function).skip(4, "flags");  // from here on, all fields can be read
        function.name = goTextAt(m_names, field(function, Field::Name));
        const bool isGo = !function.name.empty() && field(function, Field::FrameSizes) != 0;
        return isGo && function.start < function.end ? std::optional(function) : std::nullopt;
    });
}

std::vector<Symbol> GoTable::symbols() const {
    std::vector<Symbol> symbols;
    symbols.reserve(m_functionCount);
    unlessDamaged([&] {
        for (std::size_t index = 0; index < m_functionCount; ++index) {
            const GoFunction function{{}, startOf(index), startOf(index + 1), fieldsOf(index)};
            if (field(function, Field::FrameSizes) != 0 && function.start < function.end) {
                symbols.push_back({raw(function.start), raw(function.end),
                                   asText(m_names.ahead(field(function, Field::Name), "name").rest())});
            }
        }
    });
    return symbols;
}

std::optional<GoFunction> GoTable::functionAt(ElfAddress address) const {
    std::size_t low = 0;
    for (std::size_t high = m_functionCount; high - low > 1;) {  // not the library's search, which needs sorted input
        const std::size_t middle = low + ((high - low) / 2);
        (startOf(middle) <= address ? low : high) = middle;
    }
    const std::optional<GoFunction> function = functionNumber(low);
    return function && function->start <= address && address < function->end ? function : std::nullopt;
}

// A pc table is a list of runs, each a change of the value and a length. `visit` gets each run's end and value, until
// it returns false.
template <class Visit>
void GoTable::forEachRun(const GoFunction& function, std::uint32_t pcTable, Visit visit) const {
    constexpr std::uint64_t maxFunctionSize = 16 << 20;
    if (pcTable == 0)
        return;
    unlessDamaged([&] {
        ByteReader runs = m_pcTables.ahead(pcTable, "pc table");
        const std::uint64_t size = std::min(raw(function.end) - raw(function.start), maxFunctionSize);
        std::uint32_t value = UINT32_MAX;
        for (std::uint64_t end = 0; end < size;) {
            const std::uint32_t zigzag = readGoVarint(runs);
            const std::uint64_t length = zigzag == 0 && end > 0 ? 0 : readGoVarint(runs);
            value += (zigzag >> 1U) ^ -(zigzag & 1U);
            end = std::min(end + (length * m_instructionAlignment), size);
            if (length == 0 || !visit(ElfAddress{raw(function.start) + end}, std::int32_t(value)))
                break;
        }
    });
}

std::optional<std::int32_t> GoTable::valueAt(const GoFunction& function, std::uint32_t pcTable,
                                             ElfAddress address) const {
    std::optional<std::int32_t> found;
    forEachRun(function, pcTable, [&](ElfAddress end, std::int32_t value) {
        if (address < end)
            found = value;
        return !found;
    });
    return found;
}

ElfAddress GoTable::endOfCode(const GoFunction& function) const {
    ElfAddress last = function.end;
    forEachRun(function, field(function, Field::FrameSizes), [&](ElfAddress end, std::int32_t /*size*/) {
        last = end;
        return true;
    });
    return last;
}

bool GoTable::isAssembly(const GoFunction& function) const {
    return fileAt(function, function.start).ends_with(".s");
}

bool GoTable::writesStackPointer(const GoFunction& function) const {
    constexpr unsigned flag = 2;
    return (tailOf(function).ahead(1, "ID").u8("flags") & flag) != 0;
}

std::optional<std::int32_t> GoTable::frameSizeAt(const GoFunction& function, ElfAddress address) const {
    return valueAt(function, field(function, Field::FrameSizes), address);
}

std::string_view GoTable::fileAt(const GoFunction& function, ElfAddress address) const {
    const std::int32_t number = valueAt(function, field(function, Field::Files), address).value_or(-1);
    return unlessDamaged([&] {
        const std::uint64_t first = m_layout == Layout::Go12 ? 0 : field(function, Field::Unit);
        const std::uint32_t name =
            number < 0 ? noOffset : m_filesOfUnits.ahead(4 * (first + std::uint64_t(number)), "file").u32("file");
        return name == noOffset ? std::string_view() : goTextAt(m_fileNames, name);
    });
}

// Negative where the function's own code runs.
std::int32_t GoTable::inlineIndexAt(const GoFunction& function, ElfAddress address) const {
    constexpr std::size_t slot = 2;
    const std::uint32_t pcTable =
        field(function, Field::PcDataCount) > slot ? tailOf(function).ahead(4 + (4 * slot), "pcdata").u32("pcdata") : 0;
    return valueAt(function, pcTable, address).value_or(-1);
}

std::optional<ByteReader> GoTable::inlineTreeOf(const GoFunction& function) const {
    const std::size_t slot = m_layout == Layout::Go12 ? 4 : 3;
    ByteReader tail = tailOf(function).ahead(3, "flags");
    if (tail.u8("funcdata count") <= slot || !m_funcDataBase)
        return std::nullopt;
    tail.array(field(function, Field::PcDataCount), 4, "pcdata");
    if (m_layout >= Layout::Go118) {
        const std::uint32_t offset = tail.ahead(4 * slot, "funcdata").u32("funcdata");
        return offset == noOffset ? std::nullopt : std::optional(m_image.at(*m_funcDataBase + offset));
    }
    tail.skip((function.fields.left() - tail.left()) % m_wordSize, "padding");
    tail.array(slot, m_wordSize, "funcdata");
    return m_image.at(word(tail));
}

GoTable::InlinedCall GoTable::inlinedCall(ByteReader tree, std::uint32_t index) const {
    const bool isNew = m_layout == Layout::Go120;
    tree.array(index, isNew ? 16 : 20, "inlined calls");
    tree.skip(isNew ? 4 : 12, "inlined call");
    return {tree.u32("name"), tree.u32("call"), isNew ? tree.u32("start line") : 0};
}

std::vector<GoFrame> GoTable::framesAt(const GoFunction& function, ElfAddress address) const {
    constexpr std::size_t maxDepth = 256;
    const auto frameAt = [&](std::string_view name, ElfAddress place, std::uint32_t startLine) {
        const std::int32_t line = valueAt(function, field(function, Field::Lines), place).value_or(0);
        return GoFrame{name, fileAt(function, place), std::uint32_t(std::max(line, 0)), startLine};
    };
    const std::uint32_t startLine = m_layout == Layout::Go120 ? field(function, Field::StartLine) : 0;
    std::vector<GoFrame> frames = unlessDamaged([&] {
        std::vector<GoFrame> inlined;
        const std::optional<ByteReader> tree = inlineTreeOf(function);
        for (std::int32_t index = 0; (index = inlineIndexAt(function, address)) >= 0;) {
            if (!tree || inlined.size() == maxDepth)
                return std::vector<GoFrame>();
            const InlinedCall call = inlinedCall(*tree, std::uint32_t(index));
            inlined.push_back(frameAt(goTextAt(m_names, call.name), address, call.startLine));
            address = ElfAddress{raw(function.start) + call.callOffset};
        }
        inlined.push_back(frameAt(function.name, address, startLine));
        return inlined;
    });
    if (frames.empty())  // the address's line may be another function's
        return {{.function = function.name, .startLine = startLine}};
    std::ranges::reverse(frames);
    return frames;
}

// Before Go 1.20 the table has no start lines. A prologue has the right line, but a function without a frame has none.
GoFrame GoTable::definitionOf(const GoFunction& function) const {
    GoFrame frame = framesAt(function, function.start).front();
    if (frame.startLine == 0) {
        forEachRun(function, field(function, Field::FrameSizes), [&](ElfAddress /*end*/, std::int32_t size) {
            frame.startLine = size > 0 ? frame.line : 0;
            return size <= 0;
        });
    }
    return frame;
}

}  // namespace ember
