#include "core/perfdata/simpleperf.h"

#include "core/base/tr.h"
#include "core/perfdata/metadata.h"

#include <protozero/pbf_reader.hpp>

namespace ember {
namespace {

using NamedDeviceFile = std::pair<std::string, DeviceFile>;

DeviceFile::Type deviceFileType(std::uint64_t number) {
    return DeviceFile::Type(std::min<std::uint64_t>(number, raw(DeviceFile::Type::Unknown)));
}

// An entry of the section `file`, which Android 12 and earlier write.
NamedDeviceFile readPackedFile(ByteReader entry) {
    const std::string path(entry.terminatedText("path"));
    DeviceFile file{.type = deviceFileType(entry.u32("file type")), .codeAddress = entry.u64("lowest address")};
    for (std::uint32_t count = entry.u32("symbol count"); count > 0; --count) {
        file.symbols.push_back(
            {entry.u64("symbol address"), entry.u32("symbol size"), std::string(entry.terminatedText("symbol name"))});
    }
    if (file.type != DeviceFile::Type::Dex && !entry.atEnd())
        file.codeOffset = entry.u64("offset of the lowest address");
    return {path, std::move(file)};
}

constexpr auto varintField(protozero::pbf_tag_type tag) {
    return protozero::tag_and_type(tag, protozero::pbf_wire_type::varint);
}

constexpr auto bytesField(protozero::pbf_tag_type tag) {
    return protozero::tag_and_type(tag, protozero::pbf_wire_type::length_delimited);
}

DeviceFile::Symbol readSymbolMessage(protozero::pbf_reader in) {
    DeviceFile::Symbol symbol;
    while (in.next()) {
        if (in.tag_and_type() == varintField(1))
            symbol.address = in.get_uint64();
        else if (in.tag_and_type() == varintField(2))
            symbol.size = in.get_uint32();
        else if (in.tag_and_type() == bytesField(3))
            symbol.name = in.get_string();
        else
            in.skip();
    }
    return symbol;
}

// An entry of the section `file2`: the message FileFeature of simpleperf's record_file.proto.
NamedDeviceFile readFileMessage(ByteReader entry) try {
    std::string path;
    DeviceFile file;
    const std::string_view bytes = asText(entry.rest());
    for (protozero::pbf_reader in(bytes.data(), bytes.size()); in.next();) {
        switch (in.tag_and_type()) {
        case bytesField(1):
            path = in.get_string();
            break;
        case varintField(2):
            file.type = deviceFileType(in.get_uint64());
            break;
        case varintField(3):
            file.codeAddress = in.get_uint64();
            break;
        case bytesField(4):
            file.symbols.push_back(readSymbolMessage(in.get_message()));
            break;
        case bytesField(6):    // of an ELF file
        case bytesField(7): {  // of a kernel module
            protozero::pbf_reader details = in.get_message();
            file.codeOffset = details.next(1, protozero::pbf_wire_type::varint) ? details.get_uint64() : 0;
            break;
        }
        default:
            in.skip();
        }
    }
    return {path, std::move(file)};
} catch (const protozero::exception&) {
    throw ReadError(Tr::tr("simpleperf’s list of files is corrupt"));
}

void readDeviceFiles(ByteReader section, NamedDeviceFile (*read)(ByteReader), SimpleperfData& data) {
    while (!section.atEnd()) {
        auto [path, file] = read(section.part(section.u32("entry size"), "file entry"));
        if (file.codeOffset == UINT64_MAX)  // the file could not be read on the device
            file.codeOffset.reset();
        data.files.insert_or_assign(std::move(path), std::move(file));
    }
}

// Lines of `name,type,config`.
void nameEventTypes(const QByteArray& lines, EventList& events) {
    std::map<std::pair<EventType, std::uint64_t>, std::string> names;
    for (const QByteArray& line : lines.split('\n')) {
        if (const QByteArrayList fields = line.split(','); fields.size() == 3)
            names.try_emplace({EventType{fields[1].toUInt()}, fields[2].toULongLong()}, fields[0].toStdString());
    }
    for (std::uint32_t index = 0; index < events.all().size(); ++index) {
        const EventAttr& attr = events.all()[index];
        if (const auto found = names.find({attr.type, attr.config}); found != names.end())
            events.rename(EventId{index}, found->second);
    }
}

// `name=count,…`. What the kernel lost has records of its own.
void countLostOnDevice(const QByteArray& counts, Anomalies& anomalies) {
    for (const QByteArray& entry : counts.split(',')) {
        const std::uint32_t count = entry.mid(entry.indexOf('=') + 1).toUInt();
        anomalies.count(Anomaly::LostSamples, entry.startsWith("userspace_lost_samples=") ? count : 0);
        anomalies.count(Anomaly::LostSideBand, entry.startsWith("userspace_lost_non_samples=") ? count : 0);
    }
}

void readMetaInfo(ByteReader section, Metadata& metadata, Anomalies& anomalies) {
    while (!section.atEnd()) {
        const std::string_view key = section.terminatedText("key");
        const QByteArray value = QByteArrayView(section.terminatedText("value")).toByteArray();
        if (key == "simpleperf_version")
            metadata.perfVersion = "simpleperf " + value.toStdString();
        else if (key == "product_props")  // `maker:model:code name`
            metadata.host = value.split(':').value(1).toStdString();
        else if (key == "event_type_info")
            nameEventTypes(value, metadata.events);
        else if (key == "record_stat")
            countLostOnDevice(value, anomalies);
    }
}

// simpleperf unwinds stack copies before it writes a sample. Its older versions leave them in the attr, and its newer
// ones no trace of them but in the command line.
void describeDeviceChains(Metadata& metadata) {
    bool isDwarf = false;
    bool keepsCopies = false;
    for (std::string_view previous; const std::string& word : metadata.commandLine) {
        if (word == "--")
            break;
        if (previous == "--call-graph" || word == "-g")
            isDwarf = word != "fp";
        keepsCopies |= word == "--no-unwind";
        previous = word;
    }
    for (std::uint32_t index = 0; index < metadata.events.all().size(); ++index) {
        const EventAttr& attr = metadata.events.all()[index];
        const bool isUnwound = attr.fields.has(SampleField::CallChain) && (isDwarf || attr.hasStackCopies());
        metadata.events.setChainOrigin(EventId{index}, isUnwound && !keepsCopies ? ChainOrigin::SimpleperfUnwinder
                                                                                 : ChainOrigin::Simpleperf);
    }
}

std::string_view sizedText(ByteReader body) {
    return asText(body.take(body.u32("size"), "text"));
}

void readWholeRecord(RecordType type, ByteReader body, Metadata& metadata) {
    if (type == RecordType::SimpleperfKallsyms) {
        metadata.simpleperf.kallsyms = std::make_shared<const std::string>(sizedText(body));
    } else if (type == RecordType::SimpleperfTracingData) {
        const Bytes formats = asBytes(sizedText(body));
        metadata.tracingData.assign(formats.begin(), formats.end());
    } else if (type == RecordType::SimpleperfEventIds) {
        for (std::uint64_t count = body.u64("id count"); count > 0; --count) {
            const std::uint64_t event = body.u64("event");
            if (event >= metadata.events.all().size())
                throw ReadError(Tr::tr("a sample belongs to no known event"));
            metadata.events.addId(EventId(event), body.u64("event id"));
        }
    }
}

}  // namespace

void readSimpleperfFeature(Feature feature, ByteReader section, Metadata& metadata, Anomalies& anomalies) {
    if (!metadata.isOfSimpleperf()) {
        metadata.perfVersion = "simpleperf";
        describeDeviceChains(metadata);
    }
    if (feature == Feature::SimpleperfFiles)
        readDeviceFiles(section, readPackedFile, metadata.simpleperf);
    else if (feature == Feature::SimpleperfFiles2)
        readDeviceFiles(section, readFileMessage, metadata.simpleperf);
    else if (feature == Feature::SimpleperfMetaInfo)
        readMetaInfo(section, metadata, anomalies);
    else if (feature == Feature::SimpleperfBranchLists)
        anomalies.count(Anomaly::HardwareTrace, section.left());
}

void readSimpleperfRecord(const Record& record, Metadata& metadata) {
    constexpr std::size_t maxSplitSize = 256 << 20;
    std::string& pieces = metadata.simpleperf.splitRecord;
    if (record.type == RecordType::SimpleperfSplit) {
        if (pieces.size() < maxSplitSize)  // a longer record is then found to be cut short
            pieces += asText(record.body);
    } else if (record.type == RecordType::SimpleperfSplitEnd) {
        const std::string whole = std::exchange(pieces, {});
        ByteReader bytes(asBytes(whole), metadata.order);
        const RecordType type = RecordHeader::read(bytes).type;
        readWholeRecord(type, bytes, metadata);
    } else {
        readWholeRecord(record.type, ByteReader(record.body, metadata.order), metadata);
    }
}

}  // namespace ember
