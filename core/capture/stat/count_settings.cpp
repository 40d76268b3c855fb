#include "core/capture/stat/count_settings.h"

#include "core/base/tr.h"

namespace ember {

QString conflictIn(const CountSettings& settings) {
    using enum Aggregation;
    const RecordSettings& capture = settings.capture;
    if (capture.isLaunch() && capture.command.value(0).isEmpty())
        return Tr::tr("Name the program to count.");
    if (settings.aggregation != Whole && settings.aggregation != PerThread && !capture.coversCpus())
        return Tr::tr("Counts per CPU, core or socket are for the whole system or chosen CPUs (-a, -C).");
    if (settings.aggregation == PerThread && capture.isLaunch())
        return Tr::tr("Counts per thread are for running processes or the whole system (-p, -a).");
    if (settings.countsSystemToo && capture.coversCpus())
        return Tr::tr("The whole system can be counted beside a program or a process, but not beside itself.");
    if ((settings.repeats > 1 || settings.drillsToBottleneck) && capture.command.isEmpty() && !capture.duration)
        return Tr::tr("To be run again, counting must end by itself: give a command or a duration.");
    if (settings.repeats > 1 && (settings.interval || settings.leaderPeriod))
        return Tr::tr("Give either repeats or intervals, not both.");
    const CountSettings onlyLeader{.capture = capture, .leaderPeriod = settings.leaderPeriod};
    if (settings.leaderPeriod && (settings != onlyLeader || !capture.events.join(',').contains(',')))
        return Tr::tr("To read counters every so many events, name the leader and at least one more event, and nothing "
                      "else to count or to divide by.");
    return {};
}

}  // namespace ember
