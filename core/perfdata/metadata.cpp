#include "core/perfdata/metadata.h"

#include "core/perfdata/redaction.h"

namespace ember {
namespace {

std::string_view readString(ByteReader& reader) {
    return reader.text(reader.u32("string size"), "string");
}

}  // namespace

void Metadata::readFeature(std::uint64_t feature, ByteReader section, Anomalies& anomalies) {
    if (Feature{feature} >= Feature::SimpleperfFiles && Feature{feature} <= Feature::SimpleperfInitialRecords) {
        readSimpleperfFeature(Feature{feature}, section, *this, anomalies);
        return;
    }
    if (section.atEnd())  // also how a pipe ends its list of features
        return;
    switch (Feature{feature}) {
    case Feature::TracingData:
        tracingData.assign(section.rest().begin(), section.rest().end());
        break;
    case Feature::BuildIds:
        while (!section.atEnd()) {
            const RecordHeader header = RecordHeader::read(section);
            readBuildId({header.type, header.misc, section.take(header.size - RecordHeader::wireSize, "build id")});
        }
        break;
    case Feature::Host:
        host = readString(section);
        break;
    case Feature::KernelRelease:
        kernelRelease = readString(section);
        break;
    case Feature::PerfVersion:
        perfVersion = readString(section);
        break;
    case Feature::Machine:
        architecture = readString(section);
        break;
    case Feature::CpuCount:
        cpuCount = section.ahead(4, "available CPUs").u32("online CPUs");
        break;
    case Feature::CpuModel:
        cpuModel = readString(section);
        break;
    case Feature::CommandLine:
        for (std::uint32_t count = section.u32("argument count"); count > 0; --count)
            commandLine.emplace_back(readString(section));
        redactEnvironment(commandLine);
        break;
    case Feature::EventNames:
        readEventNames(section);
        break;
    case Feature::SampleTimes:
        firstSampleTime = section.u64("first sample's time");
        lastSampleTime = section.u64("last sample's time");
        break;
    case Feature::ClockData:
        section.skip(8, "version and clock");
        clockReference = ClockReference{section.u64("wall time"), section.u64("clock time")};
        break;
    default:
        anomalies.count(Anomaly::UnknownFeatures, Feature{feature} > Feature::LastKnown ? 1 : 0);
    }
}

void Metadata::readRecord(const Record& record, Anomalies& anomalies) {
    ByteReader body(record.body, order);
    if (record.type == RecordType::Attr) {
        EventAttr attr = EventAttr::readSized(body);
        while (body.left() >= 8)
            attr.ids.push_back(body.u64("event id"));
        events.add(std::move(attr));
    } else if (record.type == RecordType::Feature) {
        const std::uint64_t feature = body.u64("feature");
        readFeature(feature, body, anomalies);
    } else if (record.type == RecordType::TracingData) {
        tracingData.assign(record.body.begin(), record.body.end());
    } else if (record.type == RecordType::BuildId) {
        readBuildId(record);
    } else if (record.type == RecordType::EventType) {
        readEventType(body);
    } else if (isSimpleperfRecord(record.type)) {
        readSimpleperfRecord(record, *this);
    } else if (record.type == RecordType::EventUpdate) {
        constexpr std::uint64_t nameUpdate = 2;
        const bool isName = body.u64("kind of update") == nameUpdate;
        if (const auto event = events.withId(body.u64("event id")); event && isName)
            events.rename(*event, body.text(body.left(), "event name"));
    }
}

// The table is keyed by config alone, which tells only tracepoints apart.
void Metadata::readEventType(ByteReader entry) {
    const std::uint64_t config = entry.u64("config");
    const std::string_view name = entry.text(entry.left(), "event name");
    for (std::uint32_t index = 0; index < events.all().size(); ++index) {
        const EventAttr& attr = events.all()[index];
        if (attr.type == EventType::Tracepoint && attr.config == config && attr.name.empty())
            events.rename(EventId{index}, name);
    }
}

BuildIdRecord BuildIdRecord::read(const Record& entry, std::endian order) {
    constexpr unsigned hasSize = 15;
    constexpr std::size_t maxSize = 20;
    ByteReader body(entry.body, order);
    body.skip(4, "pid");
    ByteReader id = body.part(24, "build id");
    std::size_t size = id.ahead(maxSize, "build id").u8("build id size");
    if (!entry.hasMiscBit(hasSize)) {  // then a shorter id is padded with zeros, and its size a multiple of four
        const std::size_t lastUsed = asText(id.rest().first(maxSize)).find_last_not_of('\0');
        size = (lastUsed + 4) / 4 * 4;
    }
    const bool isOfGuest = entry.cpuMode() == CpuMode::GuestKernel || entry.cpuMode() == CpuMode::GuestUser;
    return {std::string(isOfGuest ? "" : body.text(body.left(), "path")), toHex(id.take(size, "build id"))};
}

// Where perf has found the kernel's file, it lists the kernel under that path.
void Metadata::readBuildId(const Record& entry) {
    auto [path, id] = BuildIdRecord::read(entry, order);
    const bool isModule = path.ends_with(".ko") || path.find(".ko.") != std::string::npos;
    if (entry.cpuMode() == CpuMode::Kernel && !isModule && !path.starts_with('[') &&
        (path.find('/') != std::string::npos || path.starts_with("vmlinux")))
        vmlinux = std::exchange(path, kernelPath);
    if (std::vector<std::string>& ids = buildIds[path]; !id.empty() && std::ranges::count(ids, id) == 0)
        ids.push_back(std::move(id));
}

std::span<const std::string> Metadata::buildIdsOf(std::string_view path) const {
    const auto listed = buildIds.find(path);
    return listed == buildIds.end() ? std::span<const std::string>() : listed->second;
}

std::string Metadata::buildIdOf(std::string_view path) const {
    return buildIdsOf(path).empty() ? "" : buildIdsOf(path).back();
}

void Metadata::readEventNames(ByteReader section) {
    const std::uint32_t count = section.u32("event count");
    const std::uint32_t attrSize = section.u32("attr size");
    for (std::uint32_t index = 0; index < count; ++index) {
        section.skip(attrSize, "attr");
        const std::uint32_t idCount = section.u32("id count");
        const std::string_view name = readString(section);
        ByteReader ids = section.array(idCount, 8, "event ids");
        const auto byId = ids.atEnd() ? std::nullopt : events.withId(ids.u64("event id"));
        if (byId || index < events.all().size())
            events.rename(byId.value_or(EventId{index}), name);
    }
}

}  // namespace ember
