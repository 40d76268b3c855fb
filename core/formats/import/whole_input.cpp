#include "core/formats/import/whole_input.h"

#include <QJsonDocument>

namespace ember {

std::vector<std::byte> wholeContentOf(Input& input) {
    constexpr std::uint64_t maxMebibytes = 1024;
    std::vector<std::byte> bytes = input.bytesAt(0, (maxMebibytes << 20U) + 1);
    if (bytes.size() > maxMebibytes << 20U)
        throw Error(Tr::tr("it is larger than %1 MiB, which is the limit").arg(maxMebibytes));
    if (input.endedEarly())
        throw Error(Tr::tr("its compressed data is cut short or damaged"));
    return bytes;
}

QJsonObject jsonContentOf(Input& input) {
    const std::vector<std::byte> bytes = wholeContentOf(input);
    QJsonParseError error{};
    const QJsonDocument document =
        QJsonDocument::fromJson(QByteArray::fromRawData(QByteArrayView(bytes).data(), std::ssize(bytes)), &error);
    if (error.error != QJsonParseError::NoError)
        throw Error(
            Tr::tr("its JSON is cut short or damaged at byte %1: %2").arg(error.offset).arg(error.errorString()));
    return document.object();
}

}  // namespace ember
