#include "core/table/event_names.h"

#include "core/base/tr.h"
#include "core/model/field_choice.h"
#include "core/table/plain_text.h"

#include <QRegularExpression>

#include "core/table/units.h"
#include <algorithm>
#include <array>

namespace ember {
namespace {

namespace nouns {
constexpr const char* samples = QT_TRANSLATE_N_NOOP("ember::Tr", "%1 samples");
constexpr const char* events = QT_TRANSLATE_N_NOOP("ember::Tr", "%1 events");
constexpr const char* cycles = QT_TRANSLATE_N_NOOP("ember::Tr", "%1 cycles");
constexpr const char* instructions = QT_TRANSLATE_N_NOOP("ember::Tr", "%1 instructions");
constexpr const char* branches = QT_TRANSLATE_N_NOOP("ember::Tr", "%1 branches");
constexpr const char* accesses = QT_TRANSLATE_N_NOOP("ember::Tr", "%1 accesses");
constexpr const char* misses = QT_TRANSLATE_N_NOOP("ember::Tr", "%1 misses");
constexpr const char* faults = QT_TRANSLATE_N_NOOP("ember::Tr", "%1 faults");
constexpr const char* switches = QT_TRANSLATE_N_NOOP("ember::Tr", "%1 switches");
constexpr const char* migrations = QT_TRANSLATE_N_NOOP("ember::Tr", "%1 migrations");
constexpr const char* allocations = QT_TRANSLATE_N_NOOP("ember::Tr", "%1 allocations");
}  // namespace nouns

struct Words {
    const char* name;
    const char* alias;
    const char* title;
    const char* noun;
};

constexpr std::array vocabulary{
    Words{"cpu-clock", "task-clock", QT_TRANSLATE_NOOP("ember::Tr", "CPU time"), nouns::events},
    Words{"cpu", nullptr, QT_TRANSLATE_NOOP("ember::Tr", "CPU time"), nouns::events},  // as pprof calls it
    Words{offCpuEventName, nullptr, QT_TRANSLATE_NOOP("ember::Tr", "Off-CPU time"), nouns::events},
    Words{wallTimeEventName, nullptr, QT_TRANSLATE_NOOP("ember::Tr", "Wall time"), nouns::events},
    Words{"cycles", "cpu-cycles", QT_TRANSLATE_NOOP("ember::Tr", "CPU cycles"), nouns::cycles},
    Words{"ref-cycles", nullptr, QT_TRANSLATE_NOOP("ember::Tr", "Reference cycles"), nouns::cycles},
    Words{"instructions", nullptr, QT_TRANSLATE_NOOP("ember::Tr", "Instructions"), nouns::instructions},
    Words{"branches", "branch-instructions", QT_TRANSLATE_NOOP("ember::Tr", "Branches"), nouns::branches},
    Words{"branch-misses", nullptr, QT_TRANSLATE_NOOP("ember::Tr", "Branch misses"), nouns::misses},
    Words{"cache-references", nullptr, QT_TRANSLATE_NOOP("ember::Tr", "Cache accesses"), nouns::accesses},
    Words{"cache-misses", nullptr, QT_TRANSLATE_NOOP("ember::Tr", "Cache misses"), nouns::misses},
    Words{"page-faults", "faults", QT_TRANSLATE_NOOP("ember::Tr", "Page faults"), nouns::faults},
    Words{"minor-faults", nullptr, QT_TRANSLATE_NOOP("ember::Tr", "Minor page faults"), nouns::faults},
    Words{"major-faults", nullptr, QT_TRANSLATE_NOOP("ember::Tr", "Major page faults"), nouns::faults},
    Words{"context-switches", "cs", QT_TRANSLATE_NOOP("ember::Tr", "Context switches"), nouns::switches},
    Words{"cpu-migrations", "migrations", QT_TRANSLATE_NOOP("ember::Tr", "CPU migrations"), nouns::migrations},
    Words{"heap-allocated", nullptr, QT_TRANSLATE_NOOP("ember::Tr", "Allocated bytes"), nouns::events},
    Words{"heap-allocations", nullptr, QT_TRANSLATE_NOOP("ember::Tr", "Allocations"), nouns::allocations},
    Words{"heap-peak", nullptr, QT_TRANSLATE_NOOP("ember::Tr", "Peak heap"), nouns::events},
    Words{"heap-leaked", nullptr, QT_TRANSLATE_NOOP("ember::Tr", "Leaked bytes"), nouns::events},
    Words{"heap-temporary", nullptr, QT_TRANSLATE_NOOP("ember::Tr", "Temporary allocations"), nouns::allocations},
    Words{"heap-freed", nullptr, QT_TRANSLATE_NOOP("ember::Tr", "Freed bytes"), nouns::events},
    Words{"heap-growth", nullptr, QT_TRANSLATE_NOOP("ember::Tr", "Heap growth"), nouns::events},
    Words{"mmap-allocated", nullptr, QT_TRANSLATE_NOOP("ember::Tr", "Mapped bytes"), nouns::events},
    Words{"mmap-peak", nullptr, QT_TRANSLATE_NOOP("ember::Tr", "Peak of mappings"), nouns::events},
    Words{"mmap-leaked", nullptr, QT_TRANSLATE_NOOP("ember::Tr", "Leaked mappings"), nouns::events},
    Words{"mmap-freed", nullptr, QT_TRANSLATE_NOOP("ember::Tr", "Unmapped bytes"), nouns::events},
    Words{"mmap-growth", nullptr, QT_TRANSLATE_NOOP("ember::Tr", "Growth of mappings"), nouns::events},
};

Words wordsFor(const Event& event) {
    if (event.decimals > 0)
        return {.title = QT_TRANSLATE_NOOP("ember::Tr", "Weight"), .noun = nouns::events};
    if (event.unit == Unit::Samples)
        return {.title = QT_TRANSLATE_NOOP("ember::Tr", "Samples"), .noun = nouns::samples};

    // The base name comes first, as in `cycles:u` and `cycles/period=9/`, or after a PMU: `cpu_core/cycles/u`.
    static const QRegularExpression proper(R"(^(?:(?:cpu|cpu_\w+|arm\w+|software)/)?+([\w-]+)(?:$|[,/]|:[a-zA-Z]+$))");
    const QString name = proper.match(QString::fromStdString(event.name)).captured(1);
    const auto* known = std::ranges::find_if(
        vocabulary, [&](const Words& words) { return name == words.name || (words.alias && name == words.alias); });
    return known == vocabulary.end() ? Words{.noun = nouns::events} : *known;
}

QString titleOf(const FieldChoice& choice) {
    QString title = printable(choice.tracepoint);
    if (!choice.weight.empty())
        title = Tr::tr("%1 in %2", "bytes_alloc in kmem:kmalloc").arg(printable(choice.weight), title);
    if (!choice.group.empty())
        title = Tr::tr("%1 by %2", "kmem:kmalloc by call_site").arg(title, printable(choice.group));
    return title;
}

}  // namespace

QString eventTitle(const Event& event) {
    if (const std::optional<FieldChoice> choice = FieldChoice::of(event))
        return titleOf(*choice);
    const char* title = wordsFor(event).title;
    return title ? Tr::tr(title) : printable(event.name);
}

QString eventTitle(const Recording& recording, EventId event) {
    const Event& wanted = recording.events()[event];
    const QString title = eventTitle(wanted);
    const bool isAmbiguous =
        title != printable(wanted.name) && std::ranges::any_of(recording.events(), [&](const Event& other) {
            return other.name != wanted.name && eventTitle(other) == title;
        });
    //: An event in words, then its name in perf
    return isAmbiguous ? Tr::tr("%1 (%2)").arg(title, printable(wanted.name)) : title;
}

std::vector<EventId> eventsNamed(const Recording& recording, const std::string& word) {
    std::vector<EventId> matches;
    const auto collect = [&](auto fits) {
        if (matches.empty())
            std::ranges::copy_if(recording.events().ids(), std::back_inserter(matches), fits);
    };
    const auto nameOf = [&](EventId event) -> auto& { return recording.events()[event].name; };
    collect([&](EventId event) { return nameOf(event) == word; });
    collect([&](EventId event) { return std::to_string(raw(event)) == word; });
    collect([&](EventId event) {
        return (nameOf(event).starts_with(word + ':') || nameOf(event).starts_with(word + '/')) &&
               !FieldChoice::of(recording.events()[event]);
    });
    return matches;
}

QString withNoun(const Event& event, Weight weight, const QString& amount) {
    // Only the field's name tells what it counts.
    if (const std::optional<FieldChoice> choice = FieldChoice::of(event); choice && !choice->weight.empty())
        return amount + ' ' + printable(choice->weight);
    // Qt picks the plural form by an int. Amounts from a million up are rounded, and all read alike.
    const auto plurality = static_cast<int>(std::min<Weight>(weight, 1'000'000));
    return Tr::tr(wordsFor(event).noun, nullptr, plurality).arg(amount);
}

QString summarize(const Recording& recording, EventId event, Weight weight, std::uint64_t samples) {
    const Event& own = recording.events()[event];
    if (own.unit == Unit::Samples && own.decimals == 0)
        return formatSamples(samples);
    if (own.samples.hasDuration || own.decimals > 0)  // its rows are not samples
        return Tr::tr("%1: %2").arg(eventTitle(recording, event), formatWeight(own, weight));
    //: CPU time: 6.03 s in 24,113 samples
    return Tr::tr("%1: %2 in %3")
        .arg(eventTitle(recording, event), formatWeight(recording.events()[event], weight), formatSamples(samples));
}

}  // namespace ember
