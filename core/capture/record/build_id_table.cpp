#include "core/capture/record/build_id_table.h"

#include "core/base/output_file.h"
#include "core/perfdata/file_header.h"
#include "core/perfdata/framing.h"
#include "core/perfdata/record.h"

#include <QDataStream>
#include <QFile>

#include <bit>
#include <utility>

namespace ember {
namespace {

QByteArray encodeBuildIds(const BuildIdsByPath& ids, QDataStream::ByteOrder order) {
    constexpr quint16 hasSize = 0x8000;
    QByteArray records;
    QDataStream out(&records, QIODevice::WriteOnly);
    out.setByteOrder(order);
    for (const auto& [path, id] : ids) {
        const bool isInKernel =
            path == "[kernel.kallsyms]" || path.ends_with(".ko") || path.find(".ko.") != std::string::npos;
        const QByteArray bytes = QByteArray::fromHex(id.c_str()).left(20);
        QByteArray body = bytes.leftJustified(20, '\0') + char(bytes.size()) + QByteArray(3, '\0') + path.c_str();
        body.append(8 - ((body.size() + 4) % 8), '\0');
        out << quint32{raw(RecordType::BuildId)} << quint16(hasSize | raw(isInKernel ? CpuMode::Kernel : CpuMode::User))
            << quint16(12 + body.size()) << qint32{-1};
        out.writeRawData(body.constData(), int(body.size()));
    }
    return records;
}

// The on-disk layout, in native byte order.
struct WireSection {
    quint64 offset = 0;
    quint64 size = 0;
};

struct WireFileHeader {
    quint64 magic = 0;
    quint64 size = 0;
    quint64 attrSize = 0;
    WireSection attrs;
    WireSection data;
    WireSection eventTypes;
    std::array<quint64, 4> features{};
};

}  // namespace

// The feature index follows the data, and the features follow the index. Whatever a longer index would overwrite is
// first moved to the end, so the file stays valid until the last two small writes.
void addBuildIdTable(const Path& recording, const BuildIdsByPath& ids) {
    constexpr quint64 nativeMagic = 0x32454c4946524550;  // "PERFILE2" on a little-endian machine
    constexpr quint64 buildIdFeature = 1U << 2U;
    QFile file(toQString(recording));
    const auto require = [&](bool isDone) {
        if (!isDone)
            throw Error(Tr::tr("Cannot write %1: %2").arg(file.fileName(), file.errorString()));
    };
    const auto writeAt = [&](quint64 offset, const void* bytes, std::size_t size) {
        require(file.seek(offset) && file.write(static_cast<const char*>(bytes), size) == qint64(size));
    };
    const auto append = [&](const QByteArray& content) {
        const WireSection section{quint64(file.size()), quint64(content.size())};
        writeAt(section.offset, content.constData(), content.size());
        return section;
    };
    require(file.open(QFile::ReadWrite | QFile::ExistingOnly | QFile::Unbuffered));
    WireFileHeader header;
    file.read(reinterpret_cast<char*>(&header), sizeof header);
    if (ids.empty() || header.magic != nativeMagic || header.size != sizeof header || header.data.size == 0 ||
        (header.features.front() & buildIdFeature) != 0)
        return;

    std::vector<WireSection> index;
    for (const quint64 word : header.features)
        index.resize(index.size() + std::popcount(word));
    const quint64 indexStart = header.data.offset + header.data.size;
    const qint64 indexSize = std::span(index).size_bytes();
    const quint64 newIndexEnd = indexStart + indexSize + sizeof(WireSection);
    if (std::cmp_greater(newIndexEnd, file.size()) || !file.seek(indexStart) ||
        file.read(reinterpret_cast<char*>(index.data()), indexSize) != indexSize ||
        std::ranges::any_of(index,
                            [&](const WireSection& part) { return part.offset + part.size > quint64(file.size()); }))
        return;
    for (WireSection& section : index) {
        if (section.offset < newIndexEnd && file.seek(section.offset))
            section = append(file.read(section.size));
    }
    const WireSection table = append(encodeBuildIds(ids, QDataStream::ByteOrder(QSysInfo::ByteOrder)));
    index.insert(index.begin() + std::popcount(header.features.front() & (buildIdFeature - 1)), table);
    header.features.front() |= buildIdFeature;
    writeAt(indexStart, index.data(), std::span(index).size_bytes());
    writeAt(0, &header, sizeof header);
}

void insertBuildIdRecords(const Path& recording, const BuildIdsByPath& ids) {
    const File old = File::open(recording);
    OutputFile file(recording, {.isPrivate = true});
    const std::string header = old.readAll(pipeHeaderSize);
    file.append(header);
    const bool isLittle = byteOrderOfPerfData(header) == std::endian::little;
    file.write(encodeBuildIds(ids, isLittle ? QDataStream::LittleEndian : QDataStream::BigEndian));
    std::vector<std::byte> buffer(1 << 20);
    while (const std::size_t count = old.read(buffer))
        file.append(asText(Bytes(buffer).first(count)));
    file.commit();
}

}  // namespace ember
