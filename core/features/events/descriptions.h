#pragma once

#include "core/features/events/event_info.h"

#include <QHash>

#include <map>

class QJsonObject;

namespace ember {

// Our descriptions of events, from resources/events. docs/events.md has the format.
class Descriptions {
public:
    static const Descriptions& builtIn();  // read on first use

    const std::vector<EventInfo>& events() const { return m_events; }
    // By name or alias, or else by a family's pattern.
    std::optional<EventInfo> find(const QString& name) const;
    // With an empty group, describes the category itself.
    LocalizedText about(Category category, const QString& group = {}) const;

private:
    // Events whose names differ in one word: `%1` in the pattern and the texts. `%2` is a text about that word.
    struct Family {
        EventInfo pattern;

        EventInfo member(const QString& word, const LocalizedText& detail) const;
    };

    Descriptions();
    void readFile(const QJsonObject& file);
    void add(EventInfo event);

    std::vector<EventInfo> m_events;
    QHash<QString, std::size_t> m_byName;
    std::vector<Family> m_openFamilies;  // those that also match words that we do not describe
    std::map<std::pair<Category, QString>, LocalizedText> m_about;
};

}  // namespace ember
