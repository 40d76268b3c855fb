#include "core/symbols/jit/jitdump.h"

#include "core/runtimes/jit_names.h"

namespace ember {
namespace {

constexpr std::uint32_t magic = 0x4A695444;
constexpr std::size_t recordHeaderSize = 16;
constexpr std::size_t readAhead = 4096;  // holds a record's fields and its name, or the start of a longer one
constexpr std::uint32_t largestBody = 16 << 20;

enum class JitRecord : std::uint8_t { Load = 0, Move = 1, DebugInfo = 2, UnwindingInfo = 4 };

std::vector<JitLine> readJitLines(ByteReader entries, std::uint64_t count, ProcessAddress start) {
    std::vector<JitLine> lines;
    auto path = std::make_shared<const std::string>();
    while (lines.size() < count) {
        const std::uint64_t offset = entries.u64("address") - raw(start);
        const std::uint32_t number = entries.u32("line");
        entries.skip(4, "discriminator");
        const std::string_view name = entries.terminatedText("file");
        if (name != "\xff" && name != *path)  // the former stands for the previous name
            path = std::make_shared<const std::string>(name);
        lines.push_back({offset, number, path});
    }
    return lines;
}

}  // namespace

bool JitDump::isNamedLikeOne(std::string_view path) {
    return path.ends_with(".dump") && path.substr(path.rfind('/') + 1).starts_with("jit-");
}

JitDump JitDump::read(const File& file) {
    JitDump dump;
    dump.readOn(file);
    return dump;
}

std::pair<JitDump, Path> JitDump::readFirst(const std::vector<JitFile>& candidates, JitTimes times) {
    for (const JitFile& candidate : candidates) {
        const std::optional<File> file = File::openIfRegular(candidate.path);
        JitDump dump = file ? read(*file) : JitDump();
        const auto isOfThisRun = [&](const JitCode& code) {
            return !dump.hasMonotonicTimes || code.time == 0 || (times.from <= code.time && code.time <= times.until);
        };
        if (std::ranges::any_of(dump.code, isOfThisRun))
            return {std::move(dump), candidate.path};
    }
    return {};
}

std::optional<File> JitDump::reopen(const Path& found, const SearchPaths& paths) {
    std::optional<File> file = File::openIfRegular(found);
    const Path cache = paths.site().ownCacheFolder();
    return file || found.empty() || cache.empty() ? std::move(file) : File::openIfRegular(cache / found.filename());
}

SourceLanguage JitDump::languageOf(const File& file) {
    return isOfHotSpot(file) ? SourceLanguage::Java : languageOfJitCode(read(file).code);
}

bool JitDump::isOfHotSpot(const File& file) {
    constexpr std::uint64_t paddingOffset = 16;
    std::uint32_t padding = 0;
    file.readAt(paddingOffset, std::as_writable_bytes(std::span(&padding, 1)));
    return padding == hotSpotRecordKind;
}

void JitDump::readOn(const File& file) {
    std::vector<std::byte> buffer(4 * readAhead);  // most records are small
    const std::uint64_t fileSize = file.sizeIfRegular().value_or(0);
    Bytes window;
    std::uint64_t windowStart = 0;
    const auto bytesAt = [&](std::uint64_t offset) {
        if (offset + readAhead > windowStart + window.size())
            window = Bytes(buffer).first(file.readAt(windowStart = offset, buffer));
        return window.subspan(offset - windowStart);
    };
    try {
        if (m_next == 0 && !readHeader(ByteReader(bytesAt(0), std::endian::little)))
            return;
        while (m_next < fileSize) {
            ByteReader record(bytesAt(m_next), order);
            const std::uint32_t kind = record.u32("record kind");
            const std::uint32_t size = record.u32("record size");
            if (size < recordHeaderSize || size > fileSize - m_next)
                break;
            readRecord(kind, size, record.part(std::min<std::size_t>(size - 8, record.left()), "record"));
            m_next += size;
        }
    } catch (const ReadError&) {  // NOLINT(bugprone-empty-catch): the records before it are good
    }
    isCut = m_next < fileSize;
}

bool JitDump::readHeader(ByteReader header) {
    constexpr std::uint32_t paddingOfV8 = 0xdeadbeef;
    order = ByteReader(header).u32("magic") == magic ? std::endian::little : std::endian::big;
    header = ByteReader(header.rest(), order);
    if (header.u32("magic") != magic)
        return false;
    machine = header.ahead(8, "header").u32("machine");
    if (header.ahead(12, "header").u32("padding") == paddingOfV8)
        m_v8.emplace();
    hasMonotonicTimes = (header.ahead(28, "header").u64("flags") & 1U) == 0;
    m_next = header.ahead(4, "version").u32("header size");
    return m_next > 0;
}

void JitDump::readRecord(std::uint32_t kind, std::uint32_t size, ByteReader record) {
    JitCode added{.time = record.u64("time")};
    if (kind == raw(JitRecord::DebugInfo)) {
        m_lineRecordOfAddress[record.u64("code address")] = m_next;
    } else if (kind == raw(JitRecord::UnwindingInfo)) {
        m_unwindingRecord = m_next;
    } else if (kind == hotSpotRecordKind) {
        m_hotSpotRecord = m_next;
        m_hotSpot = {HotSpotCode::Kind{record.u32("kind of code")}, std::int32_t(record.u32("frame size")),
                     std::int32_t(record.u32("bytecode slot"))};
    } else if (kind == raw(JitRecord::Load)) {
        record.skip(16, "thread and virtual address");
        added.start = ProcessAddress{record.u64("code address")};
        added.size = record.u64("code size");
        const std::uint64_t index = record.u64("code index");
        added.name = record.text(record.left(), "name");
        added.offset = ModuleOffset{m_next + size - added.size};
        added.unwindingRecord = std::exchange(m_unwindingRecord, 0);
        added.hotSpotRecord = std::exchange(m_hotSpotRecord, 0);
        added.hotSpot = std::exchange(m_hotSpot, {});
        added.lineRecord = m_lineRecordOfAddress[raw(added.start)];
        m_lineRecordOfAddress.erase(raw(added.start));
        if (added.size == 0 || added.size > size)
            return;
        if (m_v8)
            m_v8->note(added.name);
        m_codeOfIndex[index] = m_loads.emplace_back(code.size());
        code.push_back(std::move(added));
    } else if (kind == raw(JitRecord::Move)) {
        record.skip(24, "thread, virtual address and old address");
        const ProcessAddress start{record.u64("new address")};
        if (const auto old = m_codeOfIndex.find(record.ahead(8, "size").u64("code index"));
            old != m_codeOfIndex.end()) {
            const JitCode& moved = code[old->second];
            code.push_back(JitCode{added.time, start, moved.size, moved.offset, moved.name});
        }
    }
}

const JitCode* JitDump::codeAt(ModuleOffset offset) const {
    const auto after = std::ranges::upper_bound(m_loads, offset, {}, [&](std::size_t row) { return code[row].offset; });
    const JitCode* found = after == m_loads.begin() ? nullptr : &code[*std::prev(after)];
    return found && raw(offset) - raw(found->offset) < found->size ? found : nullptr;
}

const JitCode* JitDump::codeOfIndex(std::uint64_t index) const {
    const auto found = m_codeOfIndex.find(index);
    return found == m_codeOfIndex.end() ? nullptr : &code[found->second];
}

std::string JitDump::bodyAt(std::uint64_t record, const File& file) const {
    std::array<std::byte, recordHeaderSize> header{};
    if (record == 0 || file.readAt(record, header) < header.size())
        return {};
    const std::uint32_t size = ByteReader(header, order).ahead(4, "record kind").u32("record size");
    std::string body(std::clamp<std::size_t>(size, recordHeaderSize, largestBody) - recordHeaderSize, '\0');
    body.resize(file.readAt(record + recordHeaderSize, std::as_writable_bytes(std::span(body))));
    return body;
}

std::vector<JitLine> JitDump::linesOf(const JitCode& loaded, const File& file) const {
    const std::string body = bodyAt(loaded.lineRecord, file);
    try {
        ByteReader record = ByteReader(asBytes(body), order).ahead(8, "code address");
        const std::uint64_t count = record.u64("number of lines");
        std::vector<JitLine> lines = m_v8 ? m_v8->read(record, loaded) : readJitLines(record, count, loaded.start);
        std::ranges::stable_sort(lines, {}, &JitLine::offset);
        return lines;
    } catch (const ReadError&) {  // also where there is no record
        return {};
    }
}

// The section is followed by its index, which is not needed for one function.
std::string JitDump::callFramesOf(const JitCode& loaded, const File& file) const {
    const std::string body = bodyAt(loaded.unwindingRecord, file);
    try {
        ByteReader record(asBytes(body), order);
        const std::uint64_t size = record.u64("size of the data");
        const std::uint64_t indexSize = record.u64("size of the index");
        record.skip(8, "mapped size");
        return std::string(asText(record.take(size - indexSize, "call frames")));
    } catch (const ReadError&) {
        return {};
    }
}

}  // namespace ember
