#include "core/formats/runs/run_archive.h"

#include "core/base/error.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include <numeric>

namespace ember {
namespace {

constexpr std::string_view headerName{"emberscope-runs.json\0", 21};
constexpr int archiveVersion = 1;

// The layout of a ustar header.
constexpr std::size_t blockSize = 512;
constexpr std::size_t modeAt = 100;
constexpr std::size_t sizeAt = 124;
constexpr std::size_t timeAt = 136;
constexpr std::size_t checksumAt = 148;
constexpr std::size_t typeAt = 156;
constexpr std::size_t magicAt = 257;
constexpr std::size_t numberLength = 12;
constexpr std::size_t checksumLength = 8;

std::uint64_t padded(std::uint64_t size) {
    return (size + blockSize - 1) / blockSize * blockSize;
}

std::string checksumOf(std::string block) {
    block.replace(checksumAt, checksumLength, checksumLength, ' ');
    const int sum = std::accumulate(block.begin(), block.end(), 0,
                                    [](int sofar, char byte) { return sofar + static_cast<unsigned char>(byte); });
    return QString::number(sum, 8).rightJustified(6, '0').toStdString();
}

// Octal digits end at 8 GiB. Beyond that, tar marks the field with a high bit and stores the number in binary.
std::string numberField(std::uint64_t number) {
    std::string octal = QString::number(number, 8).rightJustified(numberLength - 1, '0').toStdString();
    if (octal.size() < numberLength)
        return octal;
    std::string binary(numberLength, '\0');
    qToBigEndian<quint64>(number, &binary[numberLength - sizeof number]);
    binary.front() = '\x80';
    return binary;
}

std::string memberHeader(std::string_view name, std::uint64_t size) {
    std::string block(blockSize, '\0');
    const auto put = [&](std::size_t offset, std::string_view field) { block.replace(offset, field.size(), field); };
    put(0, name);
    put(modeAt, "0000600");
    put(sizeAt, numberField(size));
    put(timeAt, numberField(QDateTime::currentSecsSinceEpoch()));
    put(typeAt, "0");
    put(magicAt, "ustar  ");
    put(checksumAt, checksumOf(block));
    return block;
}

// Nothing if it is not a sound header.
std::optional<std::uint64_t> memberSizeIn(std::string_view block) {
    if (block.size() < blockSize || !block.substr(checksumAt).starts_with(checksumOf(std::string(block))))
        return std::nullopt;
    const std::string_view field = block.substr(sizeAt, numberLength);
    if (field.front() == '\x80')
        return qFromBigEndian<quint64>(&field[numberLength - sizeof(quint64)]);
    return QByteArrayView(field).chopped(1).toULongLong(nullptr, 8);
}

Trial trialIn(Bytes header) {
    const QJsonObject object = QJsonDocument::fromJson(QByteArray::fromStdString(std::string(asText(header)))).object();
    if (!object["version"].isDouble())
        throw Error(Tr::tr("the header of the repeated runs is corrupt"));
    if (object["version"] != archiveVersion)
        throw Error(Tr::tr("the runs were recorded by a newer Emberscope; upgrade to open them"));
    return {object["trial"].toString().toStdString(), std::uint32_t(std::max(object["looks"].toInt(), 0))};
}

}  // namespace

bool looksLikeRunArchive(Bytes start) {
    return asText(start).starts_with(headerName);
}

RunArchive RunArchive::list(Input& input) {
    RunArchive archive;
    std::vector<Member> members;
    for (std::uint64_t offset = 0;;) {
        const std::vector<std::byte> block = input.bytesAt(offset, blockSize);
        if (asText(block) == std::string(blockSize, '\0'))
            break;
        const std::optional<std::uint64_t> size = memberSizeIn(asText(block));
        if (!size || *size > Input::maxCopiedSize || input.bytesAt(offset + blockSize + *size - 1, 1).empty()) {
            archive.truncatedAt = offset;
            break;
        }
        if (members.size() > maxRuns)
            throw Error(Tr::tr("it has more than the limit of %L1 runs").arg(maxRuns));
        members.push_back({offset + blockSize, *size});
        offset += blockSize + padded(*size);
    }
    const Member header = members.empty() ? Member() : members.front();
    archive.trial = trialIn(input.bytesAt(header.offset, std::min<std::uint64_t>(header.size, 1 << 20)));
    archive.runs.assign(members.begin() + 1, members.end());
    return archive;
}

std::string archiveStart(const Trial& trial) {
    const QJsonObject object{
        {"version", archiveVersion}, {"trial", QString::fromStdString(trial.id)}, {"looks", int(trial.looks)}};
    const std::string json = QJsonDocument(object).toJson().toStdString();
    return memberHeader(headerName, json.size()) + json + runEnd(json.size());
}

std::string runStart(int number, std::uint64_t size) {
    return memberHeader("run-" + std::to_string(number) + ".data", size);
}

std::string runEnd(std::uint64_t size) {
    std::string padding(padded(size) - size, '\0');
    return padding;
}

std::string archiveEnd() {
    std::string blocks(2 * blockSize, '\0');
    return blocks;
}

}  // namespace ember
