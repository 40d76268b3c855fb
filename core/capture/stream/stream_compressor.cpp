#include "core/capture/stream/stream_compressor.h"

#include "core/perfdata/framing.h"
#include "core/rings/record_writer.h"

#include <zstd.h>

namespace ember {
namespace {

constexpr std::size_t pieceSize = 64'000;  // it fits into one record, even if it does not shrink

}  // namespace

StreamCompressor::StreamCompressor(int level) : m_level(level), m_zstd(ZSTD_createCCtx(), ZSTD_freeCCtx) {
    ZSTD_CCtx_setParameter(m_zstd.get(), ZSTD_c_compressionLevel, level);
}

std::string StreamCompressor::compress(std::string_view records) {
    std::string output;
    passDescription(records, output);
    std::string packed(ZSTD_compressBound(pieceSize), '\0');
    for (; !records.empty(); records.remove_prefix(std::min(pieceSize, records.size()))) {
        const Bytes piece = asBytes(records.substr(0, pieceSize));
        ZSTD_inBuffer from{piece.data(), piece.size(), 0};
        ZSTD_outBuffer to{packed.data(), packed.size(), 0};
        if (const std::size_t left = ZSTD_compressStream2(m_zstd.get(), &to, &from, ZSTD_e_flush); left != 0)
            throw Error(ZSTD_getErrorName(left));
        RecordWriter(output, RecordType::Compressed).bytes({packed.data(), to.pos});
    }
    return output;
}

void StreamCompressor::passDescription(std::string_view& records, std::string& output) {
    const auto pass = [&](std::size_t size) {
        output += records.substr(0, size);
        records.remove_prefix(size);
    };
    if (!records.empty() && !std::exchange(m_hasHeader, true))
        pass(pipeHeaderSize);
    while (!m_isDescribed && !records.empty()) {
        Bytes rest = asBytes(records);
        const RecordType type = takeRecord(rest, std::endian::native).value().type;
        m_isDescribed = type != RecordType::Attr && type != RecordType::Feature && type != RecordType::TracingData;
        if (!m_isDescribed) {
            pass(records.size() - rest.size());
            continue;
        }
        // The version, the kind, the level, the ratio, and the room that a reader needs for one record's content.
        const std::array<std::uint32_t, 5> fields{0, 1, std::uint32_t(m_level), 1, 2 * pieceSize};
        RecordWriter(output, RecordType::Feature).add(Feature::Compression, fields).pad();
    }
}

}  // namespace ember
