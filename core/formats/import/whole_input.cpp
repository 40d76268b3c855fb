#include "core/formats/import/whole_input.h"

#include <QJsonDocument>

namespace ember {

std::vector<std::byte> wholeContentOf(Input& input) {
    constexpr std::uint64_t maxMebibytes = 1024;
    if (!input.bytesAt(maxMebibytes << 20U, 1).empty())
        throw Error(Tr::tr("it is larger than the limit of %1 MiB").arg(maxMebibytes));
    std::vector<std::byte> bytes = input.bytesAt(0, maxMebibytes << 20U);
    if (input.endedEarly())
        throw Error(Tr::tr("the compressed data is truncated or corrupt"));
    return bytes;
}

QJsonObject jsonContentOf(Input& input) {
    constexpr std::ptrdiff_t maxMillions = 100;  // each value takes 16 bytes or more, however short its text
    const std::vector<std::byte> bytes = wholeContentOf(input);
    if (std::ranges::count(asText(bytes), ',') > maxMillions * 1'000'000)
        throw Error(Tr::tr("the JSON has more values than the limit of %1 million").arg(maxMillions));
    QJsonParseError error{};
    const QJsonDocument document =
        QJsonDocument::fromJson(QByteArray::fromRawData(QByteArrayView(bytes).data(), std::ssize(bytes)), &error);
    if (error.error != QJsonParseError::NoError)
        throw Error(
            Tr::tr("the JSON is truncated or corrupt at byte %1: %2").arg(error.offset).arg(error.errorString()));
    return document.object();
}

}  // namespace ember
