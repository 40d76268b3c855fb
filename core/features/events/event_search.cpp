#include "core/features/events/event_search.h"

namespace ember {
namespace {

QString normal(const QString& text) {
    QString result = ' ' + text.toLower() + ' ';
    std::ranges::replace_if(result, [](QChar letter) { return !letter.isLetterOrNumber(); }, ' ');
    return result.replace("  ", " ");
}

// Breaks ties between matches in favour of commonly used events.
int prominenceOf(const EventInfo& event) {
    const bool isGeneric = event.category == Category::Hardware || event.category == Category::Software;
    const bool isForOtherCpu = !event.cpu.isEmpty() && event.unavailability != Unavailability::None;
    return (isForOtherCpu ? -60 : 0) + (isGeneric ? 20 : 0) + (event.use.isEmpty() ? 0 : 8) +
           (event.author == EventInfo::Author::Us ? 4 : 0) + (event.unavailability == Unavailability::None ? 2 : 0);
}

}  // namespace

EventSearch::EventSearch(std::span<const EventInfo> events) {
    for (const EventInfo& event : events) {
        Entry entry{.keywords = normal(event.keywords), .prominence = prominenceOf(event)};
        for (const QString& name : QStringList{event.name} + event.aliases)
            entry.names.append(normal(name));
        QStringList summaries;
        QStringList rest = event.groups + event.fields;
        for (const Language language : languages) {
            if (event.author != EventInfo::Author::Nobody)
                summaries << summaryOf(event.what.in(language));
            rest << event.what.in(language) << event.use.in(language) << event.high.in(language);
        }
        entry.summaries = normal(summaries.join(' '));
        entry.rest = normal(rest.join(' '));
        m_entries.push_back(std::move(entry));
    }
}

// Chinese has no spaces, so its words match anywhere; others must start a word of a description.
int EventSearch::scoreOf(const Entry& entry, const QString& word) {
    const QString start = ' ' + word;
    const auto isInName = [&](const QString& part) {
        return std::ranges::any_of(entry.names, [&](const QString& name) { return name.contains(part); });
    };
    if (isInName(start))
        return 100;
    if (entry.keywords.contains(start + ' '))
        return 80;
    if (isInName(word))
        return 60;
    const QString& part = word.front().script() == QChar::Script_Han ? word : start;
    if (entry.summaries.contains(part) || entry.keywords.contains(part))
        return 40;
    return entry.rest.contains(part) ? 10 : 0;
}

std::vector<std::size_t> EventSearch::find(const QString& words) const {
    const QStringList wanted = normal(words).split(' ', Qt::SkipEmptyParts);
    const QString whole = ' ' + wanted.join(' ') + ' ';
    std::vector<std::tuple<int, qsizetype, std::size_t>> matches;  // sorted ascending, best first
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        const Entry& entry = m_entries[index];
        int score = entry.prominence + (entry.names.contains(whole) ? 1000 : 0) +
                    (entry.names.front().contains(whole.chopped(1)) ? 30 : 0);
        const bool holdsAll = std::ranges::all_of(wanted, [&](const QString& word) {
            const int points = scoreOf(entry, word);
            score += points;
            return points > 0;
        });
        if (holdsAll)
            matches.emplace_back(-score, entry.names.front().size(), index);
    }
    std::vector<std::size_t> indexes;
    if (!wanted.isEmpty())
        std::ranges::sort(matches);
    std::ranges::transform(matches, std::back_inserter(indexes), [](const auto& match) { return std::get<2>(match); });
    return indexes;
}

QString summaryOf(const QString& description) {
    const qsizetype english = description.indexOf(". ");
    const qsizetype chinese = description.indexOf(u'。');
    const qsizetype end = chinese >= 0 ? chinese : english;
    return end < 0 ? description : description.left(end + 1);
}

}  // namespace ember
