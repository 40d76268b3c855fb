#include "core/formats/firefox/samply_sidecar.h"

#include "core/formats/import/whole_input.h"

#include <QJsonArray>

namespace ember {
namespace {

// From a UUID, which is followed by an age unless that is 0.
QString breakpadIdOf(const QString& debugId) {
    constexpr qsizetype uuidDigits = 32;
    return debugId.toUpper().remove('-').leftJustified(uuidDigits + 1, '0');
}

// A symbol also has lines and inlined frames, but only those of the first address that was looked up in it.
SidecarSymbols symbolsInSidecar(const QJsonObject& sidecar) {
    if (!sidecar["string_table"].isArray() || !sidecar["data"].isArray())
        throw Error(Tr::tr("it has no symbol tables"));
    const QJsonArray strings = sidecar["string_table"].toArray();
    SidecarSymbols all;
    for (const QJsonArray libraries = sidecar["data"].toArray(); const QJsonValue library : libraries) {
        std::vector<ShippedSymbol>& symbols = all[breakpadIdOf(library["debug_id"].toString())];
        const QJsonArray table = library["symbol_table"].toArray();
        for (const QJsonArray addresses = library["known_addresses"].toArray(); const QJsonValue known : addresses) {
            const QJsonValue symbol = table.at(known[1].toInteger(-1));
            const QString name = strings.at(symbol["symbol"].toInteger(-1)).toString();
            if (name != "fun_" + QString::number(symbol["rva"].toInteger(), 16))  // made up for code without a symbol
                symbols.push_back({ModuleOffset(known[0].toInteger()), 1, name.toStdString()});
        }
    }
    return all;
}

}  // namespace

// That of `a.json.gz` is `a.json.syms.json`, which stays when the profile is decompressed.
SidecarSymbols readSamplySidecar(const Path& profile, const Progress& progress) {
    for (const Path& path : {Path(profile).replace_extension("syms.json"), Path(profile) += ".syms.json"}) {
        std::optional<File> file = profile == "-" ? std::nullopt : File::openIfRegular(path);
        if (!file)
            continue;
        try {
            Input input(std::move(*file), progress);
            return symbolsInSidecar(jsonContentOf(input));
        } catch (const Error& error) {
            throw Error(Tr::tr("cannot read its symbols from %1: %2").arg(toQString(path), describe(error)));
        }
    }
    return {};
}

}  // namespace ember
