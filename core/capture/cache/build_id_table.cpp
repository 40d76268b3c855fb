#include "core/capture/cache/build_id_table.h"

#include "core/base/output_file.h"
#include "core/perfdata/file_header.h"
#include "core/perfdata/framing.h"
#include "core/perfdata/record.h"
#include "core/rings/record_writer.h"

#include <QDataStream>
#include <QFile>
#include <QScopeGuard>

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

// The records that describe a stream, in the terms of a file.
struct StreamStart {
    quint64 size = 0;
    std::string attrs;  // the table
    quint64 attrSize = 0;
    std::map<quint64, WireSection> features;
};

// Nothing unless the stream is in this machine's byte order, and has records besides those.
std::optional<StreamStart> startOfStream(Bytes stream) {
    ByteReader header(stream);
    if (header.u64("magic") != perfDataMagic || header.u64("header size") != pipeHeaderSize)
        return std::nullopt;
    const auto sectionOf = [&](Bytes part) { return WireSection{quint64(part.data() - stream.data()), part.size()}; };
    StreamStart start;
    for (Bytes rest = header.rest();;) {
        start.size = stream.size() - rest.size();
        const std::optional<Record> record = takeRecord(rest, std::endian::native);
        if (!record)
            return std::nullopt;
        ByteReader body(record->body);
        if (record->type == RecordType::Attr) {
            const Bytes attr = body.take(body.ahead(4, "attr type").u32("attr size"), "attr");
            ByteWriter(start.attrs).bytes(asText(attr)).add(sectionOf(body.rest()));
            start.attrSize = attr.size() + sizeof(WireSection);
        } else if (record->type == RecordType::Feature) {
            if (const quint64 feature = body.u64("feature"); !body.atEnd() && feature < 256)
                start.features[feature] = sectionOf(body.rest());
        } else if (record->type == RecordType::TracingData) {
            start.features[raw(Feature::TracingData)] = sectionOf(record->body);
        } else if (!start.attrs.empty()) {
            return start;
        }
    }
}

}  // namespace

// The feature index follows the data, and the features follow the index. Whatever a longer index would overwrite is
// first moved to the end, so the file stays valid until the last two small writes.
void addBuildIdTable(const Path& recording, const BuildIdsByPath& ids) {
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
    if (ids.empty() || header.magic != perfDataMagic || header.size != sizeof header || header.data.size == 0 ||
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

// perf ignores the body of such a record.
std::string withRoomForSeal(std::string_view start) {
    std::string padded(start.substr(0, pipeHeaderSize));
    RecordWriter(padded, RecordType::FinishedRound)
        .bytes(std::string(sizeof(WireFileHeader) - pipeHeaderSize - RecordHeader::wireSize, '\0'));
    return padded.append(start.substr(pipeHeaderSize));
}

// The features and the ids stay where they are, in their records. Until the last small write it is still a stream.
void sealStream(const Path& recording, const BuildIdsByPath& ids) {
    QFile file(toQString(recording));
    const auto require = [&](bool isDone) {
        if (!isDone)
            throw Error(Tr::tr("Cannot write %1: %2").arg(file.fileName(), file.errorString()));
    };
    require(file.open(QFile::ReadWrite | QFile::ExistingOnly | QFile::Unbuffered));
    const quint64 size = file.size();
    const uchar* const mapped = size > sizeof(WireFileHeader) ? file.map(0, qint64(size)) : nullptr;
    const std::optional<StreamStart> start =
        mapped ? startOfStream(std::as_bytes(std::span(mapped, size))) : std::nullopt;
    if (!start)
        return;

    std::map<quint64, WireSection> features = start->features;
    const QByteArray table = encodeBuildIds(ids, QDataStream::ByteOrder(QSysInfo::ByteOrder));
    const quint64 attrsOffset = size + ((features.size() + (ids.empty() ? 0 : 1)) * sizeof(WireSection));
    if (!ids.empty())
        features[raw(Feature::BuildIds)] = {attrsOffset + start->attrs.size(), quint64(table.size())};
    WireFileHeader header{.magic = perfDataMagic,
                          .size = sizeof header,
                          .attrSize = start->attrSize,
                          .attrs = {attrsOffset, start->attrs.size()},
                          .data = {start->size, size - start->size}};
    std::string trailer;
    for (const auto& [feature, section] : features) {
        header.features.at(feature / 64) |= quint64{1} << (feature % 64);
        ByteWriter(trailer).add(section);
    }
    trailer += start->attrs + table.toStdString();
    const auto truncate = qScopeGuard([&] { file.error() == QFile::NoError || file.resize(qint64(size)); });
    require(file.seek(qint64(size)) && file.write(trailer.data(), std::ssize(trailer)) == std::ssize(trailer));
    require(file.seek(0) && file.write(reinterpret_cast<const char*>(&header), sizeof header) == qint64{sizeof header});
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
