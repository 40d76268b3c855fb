#include "core/formats/ember/ember_file.h"

#include "core/formats/ember/ember_schema.h"
#include "core/formats/ember/ember_view.h"
#include "core/model/validation.h"
#include "core/perfdata/redaction.h"

#include <QtEndian>

#include <zstd.h>

namespace ember {
namespace {

using namespace std::string_view_literals;
namespace wire = protobuf::wire;

// A zstd skippable frame of 12 bytes: the name, then the major and the minor version.
constexpr std::string_view magic = "\x5e\x2a\x4d\x18\x0c\0\0\0Emberscope"sv;
constexpr std::size_t headerSize = magic.size() + 2;
constexpr char majorVersion = 1;
constexpr char minorVersion = 5;

// Real recordings shrink to between a third and a twentieth.
constexpr std::uint64_t maxBytes = 2ULL << 30U;
constexpr std::uint64_t maxExpansion = 500;
constexpr std::uint64_t alwaysAllowed = 16 << 20;

void checkSize(std::uint64_t unpacked, std::uint64_t packed) {
    if (unpacked > maxBytes)
        throw Error(Tr::tr("the decompressed size exceeds the limit of %1 GiB").arg(maxBytes >> 30U));
    if (unpacked > std::max(alwaysAllowed, packed * maxExpansion))
        throw Error(
            Tr::tr("the decompressed size exceeds the limit of %1 times the compressed size").arg(maxExpansion));
}

Error damaged() {
    return Error(Tr::tr("the compressed data is truncated or corrupt"));
}

// The reader rejects extreme compression ratios, so a file that compresses that well is padded with a skippable frame.
void padToLimit(std::string& file, std::uint64_t unpacked) {
    const std::uint64_t packed = file.size() - headerSize;
    if (unpacked <= std::max(alwaysAllowed, packed * maxExpansion))
        return;
    const auto padding = static_cast<std::uint32_t>((unpacked / maxExpansion) - packed);
    std::array<char, 4> size{};
    qToLittleEndian(padding, size.data());
    file.append(magic.substr(0, 4)).append(size.data(), size.size()).append(padding, '\0');
}

std::string pack(std::string_view content) {
    if (content.size() > maxBytes) {
        throw Error(
            Tr::tr("This recording exceeds the %1 GiB limit of an .ember file. Export it in pprof format instead.")
                .arg(maxBytes >> 30U));
    }
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), &ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::string file = std::string(magic) + majorVersion + minorVersion;
    file.resize(headerSize + ZSTD_compressBound(content.size()));
    const std::size_t size = ZSTD_compress2(context.get(), file.data() + headerSize, file.size() - headerSize,
                                            content.data(), content.size());
    if (ZSTD_isError(size) != 0)
        throw Error(ZSTD_getErrorName(size));
    file.resize(headerSize + size);
    padToLimit(file, content.size());
    return file;
}

std::string unpack(std::string_view file) {
    if (file.size() < headerSize)
        throw damaged();
    if (file[magic.size()] != majorVersion) {
        throw Error(
            Tr::tr(
                "the file uses .ember format version %1, but this Emberscope supports version %2; upgrade Emberscope")
                .arg(int{static_cast<unsigned char>(file[magic.size()])})
                .arg(int{majorVersion}));
    }
    file.remove_prefix(headerSize);
    const std::uint64_t size = ZSTD_getFrameContentSize(file.data(), file.size());
    if (size >= ZSTD_CONTENTSIZE_ERROR)
        throw damaged();
    checkSize(size, file.size());
    std::string content(size, '\0');
    if (ZSTD_decompress(content.data(), content.size(), file.data(), file.size()) != size)
        throw damaged();
    return content;
}

auto toWire(const Recording& recording) {
    wire::Recording<const Measurements, const Names> content{recording.measurements(), recording.names()};
    for (const LocationId id : recording.locations().ids()) {
        const auto [module, kind, offset] = recording.locations()[id];
        const bool isAddress = kind == FrameKind::Code || kind == FrameKind::UnmappedAddress;
        const std::span<const FunctionId> chain = recording.chains()[id];
        content.locations.push_back({module, isAddress ? raw(offset) : protobuf::wireEnum<FrameKind>.numberOf(kind),
                                     static_cast<std::uint32_t>(chain.size())});
        content.chainFunctions.insert(content.chainFunctions.end(), chain.begin(), chain.end());
    }
    content.payloads = asText(recording.measurements().payloads.all());
    const Schedule& schedule = recording.schedule();
    content.schedule = {{}, schedule.hasWakeups, schedule.hasPreemptFlag};
    for (const ThreadId thread : schedule.isEmpty() ? IdRange<ThreadId>() : recording.threads().ids())
        content.schedule.intervals.emplace_back(schedule.intervals.of(thread).begin(),
                                                schedule.intervals.of(thread).end());
    for (const Anomaly anomaly : wire::anomalyKinds) {
        if (const Anomalies::Offset offset = recording.anomalies().firstOffset(anomaly)) {
            content.anomalyOffsets.resize(content.anomalies.size());
            content.anomalyOffsets.push_back(*offset + 1);
        }
        content.anomalies.push_back(recording.anomalies().tally(anomaly));
    }
    constexpr std::size_t earlyKinds = 13;  // a file from before the later kinds is saved again as it was
    while (content.anomalies.size() > earlyKinds && content.anomalies.back() == 0)
        content.anomalies.pop_back();
    return content;
}

Location fromWire(const wire::Location& stored, const Table<ModuleId, Module>& modules) {
    if (raw(stored.module) >= modules.size() || !modules[stored.module].isUnknown())
        return {stored.module, ModuleOffset{stored.offset}};
    const FrameKind kind = protobuf::wireEnum<FrameKind>.valueOf(stored.offset);
    return {stored.module, ModuleOffset{kind == FrameKind::UnmappedAddress ? stored.offset : 0}, kind};
}

void fromWire(wire::Recording<Measurements, Names>& content) {
    Measurements& measurements = content.measurements;
    std::span<const FunctionId> functions = content.chainFunctions;
    for (const wire::Location& location : content.locations) {
        measurements.locations.add(fromWire(location, measurements.modules));
        const auto chain = functions.first(std::min<std::size_t>(location.chainLength, functions.size()));
        content.names.chains.add(chain);
        functions = functions.subspan(chain.size());
    }
    measurements.payloads = Payloads(asBytes(content.payloads));
    measurements.schedule = {{}, content.schedule.hasWakeups, content.schedule.hasPreemptFlag};
    for (std::uint32_t thread = 0; thread < content.schedule.intervals.size(); ++thread)
        measurements.schedule.intervals.edit(ThreadId{thread}) = std::move(content.schedule.intervals[thread]);
    content.anomalies.resize(wire::anomalyKinds.size());
    content.anomalyOffsets.resize(wire::anomalyKinds.size());
    for (std::size_t index = 0; index < wire::anomalyKinds.size(); ++index) {
        const std::uint64_t offset = content.anomalyOffsets[index];
        measurements.anomalies.count(wire::anomalyKinds.at(index), content.anomalies[index],
                                     offset > 0 ? std::optional(offset - 1) : std::nullopt);
    }
    redactEnvironment(measurements.origin.commandLine);  // files of version 1.0 may hold them
    for (Origin& source : measurements.sources)
        redactEnvironment(source.commandLine);
    measurements.savedView = std::move(content.view);
    for (EmbeddedModule& module : content.code) {
        validate(module);
        std::erase_if(module.bodies, [](const auto& body) {
            return std::ranges::count(body.second, protobuf::wireEnum<InstructionSet>.ifUnknown,
                                      &CodePiece::instructionSet) > 0;
        });
    }
    if (content.code.size() == measurements.modules.size())
        content.names.code = std::make_shared<const EmbeddedCode>(std::move(content.code));
}

}  // namespace

bool looksLikeEmber(Bytes start) {
    return asText(start).starts_with(magic);
}

Recording readEmber(Input input, const LoadOptions& options, Progress& progress) {
    progress.begin(Progress::Stage::Reading);
    const std::string bytes = unpack(asText(input.bytesAt(0, maxBytes)));
    progress.report(0.3);
    Measurements measurements;
    Names names;
    wire::Recording<Measurements, Names> content{measurements, names};
    try {
        protobuf::decode(bytes, content);
    } catch (const protozero::exception&) {
        throw damaged();
    }
    fromWire(content);
    if (std::ranges::count(measurements.origin.options(), "--all-user") > 0) {  // version 1.0 says it only there
        for (Event& event : measurements.events)
            event.excludesKernel = event.excludesKernel || !event.isDerived || event.hasSkid;
    }
    validate(measurements, names);
    if (!options.inlineFrames)
        names.chains = names.chains.withoutInlined();
    return {std::move(measurements), std::move(names)};
}

std::string encodeEmber(const Recording& recording, const SaveOptions& options, Progress& progress) {
    progress.begin(Progress::Stage::Symbolizing);
    auto content = toWire(recording);
    content.code = embedCode(recording, options.code, progress);
    content.view = options.view ? encodeView(*options.view) : recording.measurements().savedView;
    return pack(protobuf::encode(content));
}

}  // namespace ember
