#include "core/symbols/jit/jitdump.h"

#include "core/base/hash_map.h"

namespace ember {
namespace {

constexpr std::uint32_t magic = 0x4A695444;
constexpr std::size_t recordHeaderSize = 16;
constexpr std::size_t readAhead = 4096;  // holds a record's fields and its name, or the start of a longer one
constexpr std::uint32_t loadRecord = 0;
constexpr std::uint32_t moveRecord = 1;

void readRecords(const File& file, JitDump& dump) {
    std::vector<std::byte> buffer(readAhead);
    const auto bytesAt = [&](std::uint64_t offset) { return Bytes(buffer).first(file.readAt(offset, buffer)); };

    const bool isLittle = ByteReader(bytesAt(0), std::endian::little).u32("magic") == magic;
    const std::endian order = isLittle ? std::endian::little : std::endian::big;
    ByteReader header(bytesAt(0), order);
    if (header.u32("magic") != magic)
        return;
    std::uint64_t offset = header.ahead(4, "version").u32("header size");
    dump.machine = header.ahead(8, "header").u32("machine");
    dump.hasMonotonicTimes = (header.ahead(28, "header").u64("flags") & 1U) == 0;

    HashMap<std::uint64_t, std::size_t> codeOfIndex;
    for (;;) {
        ByteReader record(bytesAt(offset), order);
        const std::uint32_t kind = record.u32("record kind");
        const std::uint32_t size = record.u32("record size");
        if (size < recordHeaderSize)
            return;
        JitCode code{.time = record.u64("time")};
        if (kind == loadRecord) {
            record.skip(16, "thread and virtual address");
            code.start = ProcessAddress{record.u64("code address")};
            code.size = record.u64("code size");
            const std::uint64_t index = record.u64("code index");
            code.name = record.text(record.left(), "name");
            code.offset = ModuleOffset{offset + size - code.size};
            if (code.size > size)
                return;
            codeOfIndex[index] = dump.code.size();
            dump.code.push_back(std::move(code));
        } else if (kind == moveRecord) {
            record.skip(24, "thread, virtual address and old address");
            code.start = ProcessAddress{record.u64("new address")};
            if (const auto old = codeOfIndex.find(record.ahead(8, "size").u64("code index"));
                old != codeOfIndex.end()) {
                const JitCode& moved = dump.code[old->second];
                dump.code.push_back(JitCode{code.time, code.start, moved.size, moved.offset, moved.name});
            }
        }
        offset += size;
    }
}

}  // namespace

bool JitDump::isNamedLikeOne(std::string_view path) {
    return path.ends_with(".dump") && path.substr(path.rfind('/') + 1).starts_with("jit-");
}

JitDump JitDump::read(const File& file) {
    JitDump dump;
    try {
        readRecords(file, dump);
    } catch (const ReadError&) {
        return dump;  // also the normal end of the file
    }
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

}  // namespace ember
