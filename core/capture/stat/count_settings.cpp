#include "core/capture/stat/count_settings.h"

#include "core/base/tr.h"

namespace ember {

QString conflictIn(const CountSettings& settings) {
    using enum Aggregation;
    const Target& target = settings.target;
    if (target.isLaunch() && target.command.value(0).isEmpty())
        return Tr::tr("Name the program to count.");
    if (settings.aggregation != Whole && settings.aggregation != PerThread && !target.coversCpus())
        return Tr::tr("Counts per CPU, core or socket are for the whole system or chosen CPUs (-a, -C).");
    if (settings.aggregation == PerThread && target.isLaunch())
        return Tr::tr("Counts per thread are for running processes or the whole system (-p, -a).");
    if (settings.countsSystemToo && target.coversCpus())
        return Tr::tr("The whole system can be counted beside a program or a process, but not beside itself.");
    if ((settings.repeats > 1 || settings.drillsToBottleneck) && target.command.isEmpty() && !settings.timing.duration)
        return Tr::tr("To be run again, counting must end by itself: give a command or a duration.");
    if (settings.repeats > 1 && (settings.interval || settings.leaderPeriod))
        return Tr::tr("Give either repeats or intervals, not both.");
    const CountSettings onlyLeader{
        .target = target, .timing = settings.timing, .events = settings.events, .leaderPeriod = settings.leaderPeriod};
    if (settings.leaderPeriod && (settings != onlyLeader || !settings.events.join(',').contains(',')))
        return Tr::tr("To read counters every so many events, name the leader and at least one more event, and nothing "
                      "else to count or to divide by.");
    return {};
}

}  // namespace ember
