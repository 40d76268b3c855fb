#include "core/formats/firefox/firefox_tables.h"

#include "core/base/tr.h"

namespace ember {
namespace {

// From version 71 on, a bit of the column `flags` says whether a row has a value, in place of null or -1.
enum class FrameBit : std::uint8_t { IsInlined = 0, HasAddress = 1, HasLine = 4 };
enum class FunctionBit : std::uint8_t { IsJavaScript = 0, HasResource = 2, HasSource = 3, HasLine = 4 };

class NumberColumn {
public:
    NumberColumn(const QJsonValue& table, const char* name) : m_values(table[name].toArray()), m_name(name) {}
    template <class Bit>
    NumberColumn(const QJsonValue& table, const char* name, Bit presence) : NumberColumn(table, name) {
        m_flags = table["flags"].toArray();
        m_presence = 1U << static_cast<unsigned>(presence);
    }

    qsizetype size() const { return m_values.size(); }
    bool isFlagged(qsizetype row) const { return (unsigned(m_flags.at(row).toInt()) & m_presence) != 0; }

    std::optional<std::uint64_t> numberAt(qsizetype row) const {
        const qint64 number = m_flags.isEmpty() || isFlagged(row) ? m_values.at(row).toInteger(-1) : -1;
        return number < 0 ? std::nullopt : std::optional<std::uint64_t>(number);
    }
    std::optional<std::size_t> indexAt(qsizetype row, std::size_t limit) const {
        const std::optional<std::uint64_t> index = numberAt(row);
        return index >= limit ? throw invalidFirefoxProfile(m_name) : index;
    }
    std::size_t requiredIndexAt(qsizetype row, std::size_t limit) const {
        const std::optional<std::size_t> index = indexAt(row, limit);
        return index ? *index : throw invalidFirefoxProfile(m_name);
    }

private:
    QJsonArray m_values;
    const char* m_name;
    QJsonArray m_flags;
    unsigned m_presence = 0;
};

std::vector<FirefoxStack> readStackTable(const QJsonValue& table, std::size_t frameCount) {
    const NumberColumn frames(table, "frame");
    const NumberColumn prefixes(table, "prefix");
    const NumberColumn distances(table, "prefixOffset");  // back to the prefix, or 0 for none
    if (std::max(prefixes.size(), distances.size()) != frames.size())
        throw invalidFirefoxProfile("prefix");
    std::vector<FirefoxStack> stacks;
    stacks.reserve(frames.size());
    for (qsizetype row = 0; row < frames.size(); ++row) {
        const std::size_t distance = distances.indexAt(row, row + 1).value_or(0);
        stacks.push_back(
            {distance > 0 ? row - distance : prefixes.indexAt(row, row), frames.requiredIndexAt(row, frameCount)});
    }
    return stacks;
}

}  // namespace

Error invalidFirefoxProfile(const char* part) {
    return Error(Tr::tr("the Firefox Profiler JSON is corrupt: invalid “%1”").arg(part));
}

FirefoxTables::FirefoxTables(const QJsonObject& owner, const QJsonObject& profile)
    : m_strings((owner.contains("stringArray") ? owner["stringArray"] : profile["shared"]["stringArray"]).toArray()) {
    const std::vector<FirefoxFrame> functions = readFunctions(owner, profile);
    const QJsonValue table = owner["frameTable"];
    const NumberColumn functionOf(table, "func");
    const NumberColumn addresses(table, "address", FrameBit::HasAddress);
    const NumberColumn libraries(table, "lib", FrameBit::HasAddress);
    const NumberColumn lines(table, "line", FrameBit::HasLine);
    const NumberColumn depths(table, "inlineDepth");
    const NumberColumn inlined(table, "flags", FrameBit::IsInlined);
    const std::size_t libraryCount = profile["libs"].toArray().size();
    for (qsizetype row = 0; row < functionOf.size(); ++row) {
        FirefoxFrame& frame = frames.emplace_back(functions[functionOf.requiredIndexAt(row, functions.size())]);
        frame.line = static_cast<std::uint32_t>(lines.numberAt(row).value_or(0));
        frame.address = addresses.numberAt(row);
        frame.isInlined = depths.numberAt(row) > 0U || inlined.isFlagged(row);
        if (libraries.size() > 0)
            frame.library = libraries.indexAt(row, libraryCount);
    }
    stacks = readStackTable(owner["stackTable"], frames.size());
}

std::vector<FirefoxFrame> FirefoxTables::readFunctions(const QJsonObject& owner, const QJsonObject& profile) {
    const QJsonValue table = owner["funcTable"];
    const NumberColumn names(table, "name");
    const NumberColumn files(table, "fileName");
    const NumberColumn sources(table, "source", FunctionBit::HasSource);
    const NumberColumn fileOfSource(profile["shared"]["sources"], "filename");
    const NumberColumn lines(table, "lineNumber", FunctionBit::HasLine);
    const NumberColumn resources(table, "resource", FunctionBit::HasResource);
    const NumberColumn libraryOfResource(owner["resourceTable"], "lib");
    const NumberColumn scripts(table, "flags", FunctionBit::IsJavaScript);
    const QJsonArray isScript = table["isJS"].toArray();
    const std::size_t libraryCount = profile["libs"].toArray().size();
    const std::size_t stringCount = m_strings.size();

    std::vector<FirefoxFrame> functions;
    functions.reserve(names.size());
    for (qsizetype row = 0; row < names.size(); ++row) {
        const std::optional<std::size_t> source = sources.indexAt(row, fileOfSource.size());
        const std::optional<std::uint64_t> resource = resources.numberAt(row);
        functions.push_back(
            {.name = textAt(names.requiredIndexAt(row, stringCount)),
             .file = textAt(source ? fileOfSource.indexAt(qsizetype(*source), stringCount)
                                   : files.indexAt(row, stringCount)),
             .firstLine = static_cast<std::uint32_t>(lines.numberAt(row).value_or(0)),
             .library = resource ? libraryOfResource.indexAt(qsizetype(*resource), libraryCount) : std::nullopt,
             .isJavaScript = isScript.at(row).toBool() || scripts.isFlagged(row)});
    }
    return functions;
}

std::string_view FirefoxTables::textAt(std::optional<std::size_t> index) {
    if (!index)
        return {};
    const auto [known, isNew] = m_texts.try_emplace(*index);
    if (isNew)
        known->second = m_strings.at(qsizetype(*index)).toString().toStdString();
    return known->second;
}

}  // namespace ember
