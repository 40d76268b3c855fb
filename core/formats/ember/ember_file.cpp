#include "core/formats/ember/ember_file.h"

#include "core/formats/ember/ember_schema.h"
#include "core/formats/ember/ember_view.h"
#include "core/model/soundness.h"
#include "core/perfdata/hidden_values.h"
#include "core/tracepoints/field_events.h"

#include <QtEndian>

#include <zstd.h>

namespace ember {
namespace {

using namespace std::string_view_literals;

// A frame that zstd skips, of 12 bytes: the name, then the major and the minor version.
constexpr std::string_view magic = "\x5e\x2a\x4d\x18\x0c\0\0\0Emberscope"sv;
constexpr std::size_t headerSize = magic.size() + 2;
constexpr char majorVersion = 1;
constexpr char minorVersion = 1;

// Real recordings shrink to between a third and a twentieth.
constexpr std::uint64_t maxBytes = 2ULL << 30U;
constexpr std::uint64_t maxExpansion = 500;
constexpr std::uint64_t alwaysAllowed = 16 << 20;

void checkSize(std::uint64_t unpacked, std::uint64_t packed) {
    if (unpacked > maxBytes)
        throw Error(Tr::tr("it unpacks to more than %1 GiB, which is the limit").arg(maxBytes >> 30U));
    if (unpacked > std::max(alwaysAllowed, packed * maxExpansion))
        throw Error(Tr::tr("it unpacks to more than %1 times its size, which is the limit").arg(maxExpansion));
}

Error damaged() {
    return Error(Tr::tr("its compressed data is cut short or damaged"));
}

// The reader refuses a file that unpacks to far more than its size, so one that packs that well gets a frame to skip.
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
        throw Error(Tr::tr("An .ember file holds at most %1 GiB, and this recording is larger. Export it for pprof.")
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
            Tr::tr("it has version %1 of the .ember format, and this Emberscope reads version %2; use a newer one")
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

protobuf::Flattened flatten(const Recording& recording) {
    protobuf::Flattened flat{.payloads = asText(recording.measurements().payloads.all())};
    for (const LocationId location : recording.locations().ids()) {
        const std::span<const FunctionId> chain = recording.chains()[location];
        flat.chainLengths.push_back(static_cast<std::uint32_t>(chain.size()));
        flat.chainFunctions.insert(flat.chainFunctions.end(), chain.begin(), chain.end());
    }
    for (std::uint8_t anomaly = 0; anomaly < raw(Anomaly::Count); ++anomaly) {
        flat.anomalies.push_back(recording.anomalies().tally(Anomaly(anomaly)));
        if (const Anomalies::Offset offset = recording.anomalies().firstOffset(Anomaly(anomaly))) {
            flat.anomalyOffsets.resize(anomaly);
            flat.anomalyOffsets.push_back(*offset + 1);
        }
    }
    return flat;
}

void restore(const protobuf::Flattened& flat, Measurements& measurements, Names& names) {
    std::span<const FunctionId> functions = flat.chainFunctions;
    for (const std::uint32_t length : flat.chainLengths) {
        const auto chain = functions.first(std::min<std::size_t>(length, functions.size()));
        names.chains.add(chain);
        functions = functions.subspan(chain.size());
    }
    for (std::size_t anomaly = 0; anomaly < std::min<std::size_t>(flat.anomalies.size(), raw(Anomaly::Count));
         ++anomaly) {
        const std::uint64_t offset = anomaly < flat.anomalyOffsets.size() ? flat.anomalyOffsets[anomaly] : 0;
        measurements.anomalies.count(Anomaly(anomaly), flat.anomalies[anomaly],
                                     offset > 0 ? std::optional(offset - 1) : std::nullopt);
    }
    measurements.payloads = Payloads(asBytes(flat.payloads));
}

void decodeInto(std::string_view bytes, Measurements& measurements, Names& names) {
    protobuf::EmberContent<Measurements, Names> content{measurements, names};
    try {
        protobuf::decode(bytes, content);
    } catch (const protozero::exception&) {
        throw damaged();
    }
    restore(content.flattened, measurements, names);
    hideVariableValues(measurements.origin.commandLine);  // files of version 1.0 may hold them
    for (Origin& source : measurements.sources)
        hideVariableValues(source.commandLine);
    measurements.savedView = std::move(content.view);
    checkSoundness(measurements, names);
    for (const KeptModule& module : content.code)
        checkSoundness(module);
    if (content.code.size() == measurements.modules.size())
        names.code = std::make_shared<const KeptCode>(std::move(content.code));
}

}  // namespace

bool looksLikeEmber(Bytes start) {
    return asText(start).starts_with(magic);
}

Recording readEmber(Input input, const LoadOptions& options, Progress& progress) {
    progress.begin(Progress::Stage::Reading);
    const std::string content = unpack(asText(input.bytesAt(0, maxBytes)));
    progress.report(0.3);
    Measurements measurements;
    Names names;
    decodeInto(content, measurements, names);
    if (!options.inlineFrames)
        names.chains = names.chains.withoutInlined();
    std::vector<std::string> wanted = options.fieldEvents;
    std::erase_if(wanted, [&](const std::string& name) {
        return std::ranges::count(measurements.events, name, &Event::name) > 0;
    });
    addFieldEvents(wanted, measurements, names, progress);
    return {std::move(measurements), std::move(names)};
}

std::string encodeEmber(const Recording& recording, const SaveOptions& options, Progress& progress) {
    progress.begin(Progress::Stage::Naming);
    const protobuf::EmberContent<const Measurements, const Names> content{
        recording.measurements(), recording.names(), flatten(recording), keepCode(recording, options.code, progress),
        options.view ? encodeView(*options.view) : recording.measurements().savedView};
    return pack(protobuf::encode(content));
}

}  // namespace ember
