#include "core/perfdata/side_records.h"

#include <sys/mman.h>
#include <sys/sysmacros.h>

namespace ember {
namespace {

// What a bit of `misc` means depends on the type of the record.
constexpr unsigned mmapIsData = 13;
constexpr unsigned mmapHasBuildId = 14;
constexpr unsigned commIsExec = 13;
constexpr unsigned forkIsMadeUp = 13;
constexpr unsigned lostByFilter = 15;

constexpr std::uint32_t artJitProtection = 0x4000;

// While another recording asks for build ids, the kernel also sets the flag on records that hold a device number.
bool holdsBuildId(ByteReader identity) {
    constexpr std::uint8_t longestId = 20;
    const std::uint8_t size = identity.part(4, "build id size").u8("build id size");
    return size == longestId || (size > 0 && size < longestId && identity.u32("minor device number") > UINT8_MAX);
}

}  // namespace

MmapRecord MmapRecord::read(const Record& record, std::endian order) {
    ByteReader body(record.body, order);
    MmapRecord mmap{.pid = body.i32("pid"), .isExecutable = !record.hasMiscBit(mmapIsData)};
    body.skip(4, "tid");
    mmap.start = ProcessAddress{body.u64("mapping start")};
    mmap.length = body.u64("mapping length");
    mmap.fileOffset = body.u64("mapping offset");
    if (record.type == RecordType::Mmap2) {
        ByteReader identity = body.part(24, "file identity");
        if (record.hasMiscBit(mmapHasBuildId) && holdsBuildId(identity)) {
            const std::uint8_t size = identity.part(4, "build id size").u8("build id size");
            mmap.buildId = toHex(identity.take(size, "build id"));
        } else {
            const std::uint32_t majorNumber = identity.u32("major device number");
            const std::uint32_t minorNumber = identity.u32("minor device number");
            mmap.inode = {makedev(majorNumber, minorNumber), identity.u64("inode"),
                          std::uint32_t(identity.u64("inode generation"))};
        }
        const std::uint32_t protection = body.u32("protection");  // 0 in the records of an old perf
        mmap.isExecutable |= (protection & PROT_EXEC) != 0;
        mmap.isArtJitCode = protection == artJitProtection;
        const std::uint32_t flags = body.u32("mapping flags");
        mmap.isPrivate = (flags & MAP_PRIVATE) != 0;
        mmap.isShared = (flags & MAP_SHARED) != 0;
    }
    mmap.path = body.text(body.left(), "path");
    return mmap;
}

CommRecord CommRecord::read(const Record& record, std::endian order) {
    ByteReader body(record.body, order);
    CommRecord comm{body.i32("pid"), body.i32("tid")};
    std::string_view rest = asText(body.rest());
    comm.name = body.text(body.left(), "thread name");
    comm.isExec = record.hasMiscBit(commIsExec);
    rest.remove_prefix(std::min(rest.size(), comm.name.size() + 1));
    if (!rest.starts_with(commandLineMark))
        return comm;
    for (ByteReader words(asBytes(rest.substr(commandLineMark.size())));
         !asText(words.rest()).starts_with(commandLineEnd);)
        comm.commandLine.emplace_back(words.terminatedText("command line"));
    return comm;
}

ForkRecord ForkRecord::read(const Record& record, std::endian order) {
    ByteReader body(record.body, order);
    return {body.i32("pid"), body.i32("parent pid"), body.i32("tid"), body.i32("parent tid"),
            record.hasMiscBit(forkIsMadeUp)};
}

KernelSymbolRecord KernelSymbolRecord::read(const Record& record, std::endian order) {
    ByteReader body(record.body, order);
    return {ProcessAddress{body.u64("symbol address")}, body.u32("symbol size"), body.u16("symbol kind") == 1,
            (body.u16("symbol flags") & 1U) != 0, std::string(body.text(body.left(), "symbol name"))};
}

DeferredChainRecord DeferredChainRecord::read(const Record& record, std::endian order) {
    ByteReader body(record.body, order);
    return {body.u64("cookie"), body.array(body.u64("call chain length"), 8, "call chain")};
}

std::uint64_t readLostCount(const Record& record, std::endian order) {
    ByteReader body(record.body, order);
    if (record.type == RecordType::Lost)
        body.skip(8, "event id");
    else if (record.hasMiscBit(lostByFilter))
        return 0;
    return body.u64("lost count");
}

}  // namespace ember
