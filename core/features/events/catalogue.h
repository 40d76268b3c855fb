#pragma once

#include "core/features/events/machine.h"

namespace ember {

// A machine's events joined with our descriptions. It holds every event that is in either.
class Catalogue {
public:
    explicit Catalogue(Machine machine = {});

    const Machine& machine() const { return m_machine; }
    // By category, then group and name; the generic events keep the order of their descriptions.
    const std::vector<EventInfo>& events() const { return m_events; }
    const EventInfo* find(const QString& name) const;  // or alias; case-insensitive, as in perf

private:
    EventInfo& entryFor(const QString& name, Category category, const QString& group);
    void addWhatIsHere();
    void addListed(const EventInfo& listed);
    void indexNames();

    Machine m_machine;
    std::vector<EventInfo> m_events;
    QHash<QString, std::size_t> m_byName;
    QSet<QString> m_isHere;
};

}  // namespace ember
