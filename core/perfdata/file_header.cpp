#include "core/perfdata/file_header.h"

#include <bitset>

namespace ember {
namespace {

constexpr std::size_t magicSize = 8;
constexpr std::size_t fileHeaderSize = 104;
constexpr std::size_t sectionEntrySize = 16;
constexpr std::uint64_t maxSectionSize = 1ULL << 28U;
constexpr std::uint64_t maxIdCount = 1ULL << 24U;

using FeatureBits = std::bitset<256>;

struct Section {
    std::uint64_t offset = 0;
    std::uint64_t size = 0;

    static Section read(ByteReader& reader) { return {reader.u64("section offset"), reader.u64("section size")}; }
    std::uint64_t end() const { return offset + std::min(size, UINT64_MAX - offset); }
};

std::endian byteOrderOf(Bytes header) {
    if (asText(header).starts_with("PERFFILE")) {  // version 1 writes its magic the same way in both orders
        const std::uint64_t size = ByteReader(header, std::endian::little).ahead(magicSize, "magic").u64("header size");
        return size <= UINT32_MAX ? std::endian::little : std::endian::big;
    }
    return asText(header).starts_with("PERFILE2") ? std::endian::little : std::endian::big;
}

template <class Word>
FeatureBits readBitmap(ByteReader bitmap) {
    FeatureBits bits;
    for (std::size_t first = 0; bitmap.left() >= sizeof(Word); first += 8 * sizeof(Word))
        bits |= FeatureBits(bitmap.read<Word>("feature bitmap")) << first;
    return bits;
}

// The bitmap is an array of the writer's `long`. Its size is inferred from the host name's bit, which is always set.
FeatureBits readFeatureBits(const ByteReader& bitmap) {
    constexpr std::size_t hostName = 3;
    const FeatureBits narrow = readBitmap<std::uint32_t>(bitmap);
    const FeatureBits wide = readBitmap<std::uint64_t>(bitmap);
    return narrow[hostName] && !wide[hostName] ? narrow : wide;
}

class HeaderReader {
public:
    HeaderReader(Input& input, Metadata& metadata, Anomalies& anomalies)
        : m_input(input), m_metadata(metadata), m_anomalies(anomalies) {}

    RecordRange read() {
        const std::vector<std::byte> bytes = m_input.bytesAt(0, fileHeaderSize);
        m_metadata.order = byteOrderOf(bytes);
        ByteReader header = readerOf(bytes).ahead(magicSize, "magic");
        const std::uint64_t headerSize = header.u64("header size");
        if (headerSize == pipeHeaderSize)
            return {&m_input, pipeHeaderSize};

        const std::uint64_t attrStride = header.u64("attr size");
        const Section attrs = Section::read(header);
        const Section data = Section::read(header);
        if (attrs.offset > data.offset && startsAsStream() && !isPresent(attrs))
            return {&m_input, fileHeaderSize, data.end()};
        readAttrs(attrs, attrStride);
        readEventTypes(Section::read(header));
        const FeatureBits features = headerSize >= fileHeaderSize ? readFeatureBits(header) : FeatureBits();

        // perf sets the feature bits at the start, but writes the data's size and the features only at the end.
        m_anomalies.count(Anomaly::Unfinished, data.size == 0 ? 1 : 0);
        if (data.size == 0 || !isPresent(data))
            return {&m_input, data.offset};
        readFeatures(data.end(), features);
        return {&m_input, data.offset, data.end()};
    }

private:
    ByteReader readerOf(Bytes bytes) const { return ByteReader(bytes, m_metadata.order); }

    // Our recorder's files have their attrs at the end. If that was cut off, they can be read as the stream that they
    // were.
    bool startsAsStream() {
        const std::vector<std::byte> type = m_input.bytesAt(fileHeaderSize, sizeof(RecordType));
        return RecordType{readerOf(type).u32("first record")} == RecordType::Attr;
    }

    // Counts the missing bytes if the section is truncated.
    bool isPresent(Section section) {
        if (section.size == 0 || !m_input.bytesAt(section.end() - 1, 1).empty())
            return true;
        m_anomalies.countAtLeast(Anomaly::Truncated, section.end() - m_input.sizeSoFar(), m_input.sizeSoFar());
        return false;
    }

    std::vector<std::byte> bytesOf(Section section, const char* field) {
        std::vector<std::byte> bytes = m_input.bytesAt(section.offset, std::min(section.size, maxSectionSize));
        readerOf(bytes).skip(section.size, field);
        return bytes;
    }

    void readAttrs(Section table, std::uint64_t stride) {
        const std::vector<std::byte> bytes = bytesOf(table, "event table");
        std::uint64_t idCount = 0;
        for (ByteReader entries = readerOf(bytes); !entries.atEnd();) {
            EventAttr attr = EventAttr::read(entries.part(stride - sectionEntrySize, "attr"));
            const std::vector<std::byte> idBytes = bytesOf(Section::read(entries), "event ids");
            idCount += idBytes.size() / 8;
            if (idCount > maxIdCount)
                throw Error(Tr::tr("the number of event IDs exceeds the limit of %1").arg(maxIdCount));
            for (ByteReader ids = readerOf(idBytes); ids.left() >= 8;)
                attr.ids.push_back(ids.u64("event id"));
            m_metadata.events.add(std::move(attr));
        }
    }

    // The samples can be read without these sections, so each may fail on its own.
    template <class Read>
    void readOptional(Section section, Read read) {
        try {
            if (isPresent(section))
                read(readerOf(bytesOf(section, "section")));
        } catch (const ReadError&) {
            m_anomalies.count(Anomaly::DamagedRecords, 1, section.offset);
        }
    }

    void readEventTypes(Section table) {
        constexpr std::size_t entrySize = 72;
        readOptional(table, [&](ByteReader entries) {
            while (!entries.atEnd())
                m_metadata.readEventType(entries.part(entrySize, "event type"));
        });
    }

    void readFeatures(std::uint64_t tableOffset, const FeatureBits& features) {
        for (std::size_t feature = 0; feature < features.size(); ++feature) {
            if (!features[feature])
                continue;
            readOptional({tableOffset, sectionEntrySize}, [&](ByteReader entry) {
                const Section place = Section::read(entry);
                if (Feature{feature} == Feature::SimpleperfInitialRecords && isPresent(place)) {
                    m_metadata.simpleperf.initialRecordsOffset = place.offset;
                    m_metadata.simpleperf.initialRecordsSize = place.size;
                } else {
                    readOptional(place,
                                 [&](ByteReader section) { m_metadata.readFeature(feature, section, m_anomalies); });
                }
            });
            tableOffset += sectionEntrySize;
        }
    }

    Input& m_input;
    Metadata& m_metadata;
    Anomalies& m_anomalies;
};

}  // namespace

bool looksLikePerfData(Bytes start) {
    const std::string_view magic = asText(start).substr(0, magicSize);
    return magic == "PERFILE2" || magic == "2ELIFREP" || magic == "PERFFILE";
}

RecordRange readFileHeader(Input& input, Metadata& metadata, Anomalies& anomalies) {
    try {
        return HeaderReader(input, metadata, anomalies).read();
    } catch (const ReadError& error) {
        throw Error(Tr::tr("the file header is truncated or corrupt: %1").arg(describe(error)));
    }
}

}  // namespace ember
