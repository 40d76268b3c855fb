#include "core/capture/stream/jvm_mappings.h"

#include "core/perfdata/side_records.h"
#include "core/rings/record_writer.h"

namespace ember {
namespace {

// The body of an MMAP2 record with the same task and time, for one byte of that file at address 0.
std::string mappingLike(const Record& model, std::string_view modelPath, const Path& file) {
    constexpr std::size_t protectionOffset = 56;
    constexpr std::size_t pathOffset = 64;
    const std::string_view body = asText(model.body);
    std::string result;
    ByteWriter(result)
        .bytes(body.substr(0, 2 * sizeof(Pid)))
        .add(ProcessAddress{}, std::uint64_t{1}, std::array<std::uint64_t, 4>{})
        .bytes(body.substr(protectionOffset, pathOffset - protectionOffset))
        .text(file.native())
        .bytes(body.substr(pathOffset + ((modelPath.size() + 8) / 8 * 8)));
    return result;
}

}  // namespace

void attachToJvms(RecordBlock& block, JitFileKeeper& files) {
    for (auto record = block.records.begin(); record != block.records.end(); ++record) {
        if (record->type != RecordType::Mmap2)
            continue;
        const MmapRecord mmap = MmapRecord::read(*record, std::endian::native);
        const Path dump = mmap.isExecutable && JvmSession::isJvmLibrary(mmap.path) ? files.noteJvm(mmap.pid) : Path();
        if (dump.empty())
            continue;
        const std::string body = mappingLike(*record, mmap.path, dump);
        const Bytes bytes = block.copies.emplace_back(asBytes(body).begin(), asBytes(body).end());
        record = block.records.insert(record + 1, {RecordType::Mmap2, PERF_RECORD_MISC_USER, bytes});
    }
}

}  // namespace ember
