#include "core/features/events/descriptions.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ember {
namespace {

Category categoryOf(const QJsonObject& file) {
    return Category(std::ranges::find(categoryWords, file["category"].toString()) - categoryWords.begin());
}

EventInfo eventOf(const QJsonValue& entry, const QJsonObject& file) {
    return {.name = entry["name"].toString(entry["pattern"].toString()),
            .aliases = entry["aliases"].toVariant().toStringList(),
            .category = categoryOf(file),
            .groups = (file.contains("group") ? file["group"] : entry["groups"]).toVariant().toStringList(),
            .what = LocalizedText::of(entry["what"]),
            .use = LocalizedText::of(entry["use"]),
            .high = LocalizedText::of(entry["high"]),
            .keywords = entry["keywords"].toString(),
            .formula = entry["formula"].toString(),
            .encoding = entry["encoding"].toString(),
            .fields = entry["fields"].toString().split(' ', Qt::SkipEmptyParts),
            .cpu = file["cpu"].toString()};
}

}  // namespace

LocalizedText LocalizedText::of(const QJsonValue& byCode) {
    LocalizedText texts;
    for (const Language language : languages)
        texts.byLanguage.at(raw(language)) = byCode[codeOf(language)].toString();
    return texts;
}

EventInfo Descriptions::Family::member(const QString& word, const LocalizedText& detail) const {
    EventInfo event = pattern;
    event.name.replace("%1", word);
    for (LocalizedText* texts : {&event.what, &event.use, &event.high}) {
        for (const Language language : languages) {
            QString& text = texts->byLanguage.at(raw(language));
            text = text.replace("%2", detail.in(language)).replace("%1", word).trimmed();
        }
    }
    return event;
}

const Descriptions& Descriptions::builtIn() {
    static const Descriptions descriptions;
    return descriptions;
}

Descriptions::Descriptions() {
    QStringList paths;
    for (QDirIterator files(":/events", QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        paths.append(files.next());
    paths.sort();
    for (const QString& path : paths) {
        if (QFile file(path); file.open(QFile::ReadOnly))
            readFile(QJsonDocument::fromJson(file.readAll()).object());
    }
}

void Descriptions::readFile(const QJsonObject& file) {
    const Category category = categoryOf(file);
    if (file.contains("about"))
        m_about[{category, file["group"].toString().toLower()}] = LocalizedText::of(file["about"]);
    const QJsonObject groups = file["groups"].toObject();
    for (const QString& group : groups.keys())
        m_about[{category, group.toLower()}] = LocalizedText::of(groups[group]);

    for (const QJsonValue entry : file["events"].toArray())
        add(eventOf(entry, file));
    const QJsonObject members = file["members"].toObject();
    for (const QJsonValue entry : file["families"].toArray()) {
        const Family family{eventOf(entry, file)};
        for (const QString& word : members.keys())
            add(family.member(word, LocalizedText::of(members[word])));
        if (category == Category::Tracepoint)
            m_openFamilies.push_back(family);
    }
}

// An event's own entry comes first, and so wins over its family's.
void Descriptions::add(EventInfo event) {
    if (m_byName.contains(event.name))
        return;
    if (event.category == Category::Pmu)
        event.groups = {event.name.section('/', 0, 0)};
    for (const QString& name : QStringList{event.name} + event.aliases)
        m_byName[name] = m_events.size();
    m_events.push_back(std::move(event));
}

// Vendors write their events in capitals, and perf does not.
std::optional<EventInfo> Descriptions::find(const QString& name) const {
    for (const QString& key : {name, name.toUpper()}) {
        if (m_byName.contains(key))
            return m_events[m_byName[key]];
    }
    for (const Family& family : m_openFamilies) {
        if (const QString start = family.pattern.name.section("%1", 0, 0); name.startsWith(start))
            return family.member(name.mid(start.size()), {});
    }
    return std::nullopt;
}

LocalizedText Descriptions::about(Category category, const QString& group) const {
    const auto found = m_about.find({category, group.toLower()});
    return found == m_about.end() ? LocalizedText() : found->second;
}

}  // namespace ember
