#pragma once

#include "core/features/events/event_info.h"

#include <QHash>

#include <map>

class QJsonObject;

namespace ember {

// Our own words on events, from resources/events. docs/events.md has the format.
class Descriptions {
public:
    static const Descriptions& builtIn();  // read on first use

    const std::vector<EventInfo>& events() const { return m_events; }
    // By name or alias, or else by the rule of a family.
    std::optional<EventInfo> find(const QString& name) const;
    // An empty group is the category itself.
    Texts about(Category category, const QString& group = {}) const;

private:
    // Events whose names differ in one word: `%1` in the pattern and the texts. `%2` is a text about that word.
    struct Family {
        EventInfo pattern;

        EventInfo member(const QString& word, const Texts& detail) const;
    };

    Descriptions();
    void readFile(const QJsonObject& file);
    void add(EventInfo event);

    std::vector<EventInfo> m_events;
    QHash<QString, std::size_t> m_byName;
    std::vector<Family> m_openFamilies;  // those that also take words of which we have no text
    std::map<std::pair<Category, QString>, Texts> m_about;
};

}  // namespace ember
