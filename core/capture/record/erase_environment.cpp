#include "core/capture/record/erase_environment.h"

#include "core/base/error.h"
#include "core/perfdata/file_header.h"
#include "core/perfdata/framing.h"
#include "core/perfdata/sample.h"
#include "core/table/mapped.h"

#include <QFile>

#include <cstring>

namespace ember {
namespace {

// Overwrites each occurrence of `text`, matched by its first `keyLength` bytes, except for the first `keptLength`.
void overwrite(std::span<char> stack, const std::string& text, std::size_t keyLength, std::size_t keptLength) {
    while (auto* const found = static_cast<char*>(memmem(stack.data(), stack.size(), text.c_str(), keyLength))) {
        stack = stack.subspan(found - stack.data() + keptLength);
        const auto end = std::ranges::mismatch(stack, std::string_view(text).substr(keptLength)).in1;
        std::fill(stack.begin(), end, '*');
        stack = {end, stack.end()};
    }
}

// A stack copy may end within the value, so the name and the value's first bytes are enough. A value without its name
// must be long enough not to match an address by chance, if need be with its NUL.
void eraseValue(std::span<char> stack, const std::string& entry) {
    constexpr std::size_t minAfterName = 4;
    constexpr std::size_t minAlone = 6;
    const std::size_t nameLength = entry.find('=') + 1;
    overwrite(stack, entry, std::min(nameLength + minAfterName, entry.size() + 1), nameLength);  // with the NUL
    if (const std::string value = entry.substr(nameLength); value.size() >= minAfterName)
        overwrite(stack, value, value.size() + (value.size() < minAlone ? 1 : 0), 0);
}

// Copying a string leaves its bytes in a register: eight from any offset, or all of a shorter one.
void eraseValueInRegisters(std::span<char> registers, std::string_view entry) {
    constexpr std::size_t wordSize = 8;
    constexpr std::size_t minAlone = 4;
    const std::string_view value = entry.substr(entry.find('=') + 1);
    for (; registers.size() >= wordSize; registers = registers.subspan(wordSize)) {
        const std::string_view text(registers.data(), strnlen(registers.data(), wordSize));
        const bool isWholeWord =
            std::ranges::count(registers.first(wordSize), '\0') == std::ptrdiff_t(wordSize - text.size());
        if (isWholeWord && text.size() >= minAlone && value.find(text) != std::string_view::npos)
            std::ranges::fill(registers.first(text.size()), '*');
    }
}

struct CopiedState {
    std::string_view registers;
    std::string_view stack;  // to the record's end, since the unused part of a copy holds the bytes of earlier ones
};

CopiedState copiedStateOf(const Record& record, const Metadata& metadata) {
    const ByteReader body(record.body, metadata.order);
    const std::optional<EventId> event = metadata.events.ownerOfSample(body);
    if (!event || !metadata.events[*event].fields.has(SampleField::UserStack))
        return {};
    const SampleTail tail = Sample::read(body, metadata.events[*event]).tail;
    const Bytes stack = tail.userStack;
    return {asText(tail.userRegisters.rest()),
            asText(record.body.subspan(stack.empty() ? record.body.size() : stack.data() - record.body.data()))};
}

void eraseValuesInRecords(std::span<char> records, Metadata& metadata, const QStringList& environment) {
    const std::vector<std::string> entries = mapped(environment, &QString::toStdString);
    Anomalies ignored;
    const auto erase = [&](const CopiedState& state) {
        const auto writable = [&](std::string_view part) {
            return records.subspan(part.data() - records.data(), part.size());
        };
        for (const std::string& entry : entries) {
            if (!state.stack.empty())
                eraseValue(writable(state.stack), entry);
            if (!state.registers.empty())
                eraseValueInRegisters(writable(state.registers), entry);
        }
    };
    const Bytes rest = forEachRecord(std::as_bytes(records), metadata.order, [&](const Record& record) {
        if (record.type == RecordType::Attr)
            metadata.readRecord(record, ignored);
        else if (record.type == RecordType::Sample)
            erase(copiedStateOf(record, metadata));
    });
    erase({.registers = asText(rest), .stack = asText(rest)});  // a record that was cut short
}

}  // namespace

void eraseValues(const Path& recording, const QStringList& environment) {
    if (environment.isEmpty())
        return;
    const Progress unused;
    Input input(File::open(recording), unused);
    Metadata metadata;
    Anomalies ignored;
    const RecordRange range = readFileHeader(input, metadata, ignored);
    QFile file(toQString(recording));
    const qint64 size = qint64(std::min<std::uint64_t>(range.end, file.size())) - qint64(range.begin);
    if (size <= 0)
        return;
    uchar* const bytes = file.open(QFile::ReadWrite) ? file.map(qint64(range.begin), size) : nullptr;
    if (!bytes)
        throw Error(file.errorString());
    eraseValuesInRecords({reinterpret_cast<char*>(bytes), std::size_t(size)}, metadata, environment);
}

}  // namespace ember
