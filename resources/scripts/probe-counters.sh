#!/bin/sh
# Prints the CPU's identity, its core PMUs and perf's metrics, as lines of KEY=VALUE.
exec </dev/null 2>/dev/null
export LC_ALL=C

sed -n '/^$/q; s/^\(vendor_id\|cpu family\|model\|stepping\)[[:space:]]*: /\1=/p' /proc/cpuinfo
echo "midr=$(cat /sys/devices/system/cpu/cpu0/regs/identification/midr_el1)"
# The fields are our niceness and scheduling policy.
[ "$(cut -d' ' -f19,41 /proc/$$/stat)" = '0 0' ] && chrt -R -f 1 true && echo "realtime=1"
devices=/sys/bus/event_source/devices
for unit in "$devices"/cpu "$devices"/cpu_* "$devices"/armv*; do
    [ ! -d "$unit" ] || { echo "pmu=${unit##*/}"; hasCores=1; }
    [ ! -e "$unit/events/slots" ] || echo "slots=${unit##*/}"
done
echo "metrics=$({ perf list --raw-dump metricgroup; echo; perf list --raw-dump metric; } | tr '\n' ' ')"
# The inner loop runs long enough for each multiplexed group to get its turn.
for group in ${hasCores:+TopdownL1 PipelineL1}; do
    # shellcheck disable=SC2016  # for the inner shell to expand
    perf stat -M "$group" sh -c 'i=0; while [ $i -lt 30000 ]; do i=$((i + 1)); done' 2>&1 |
        grep -q '# *[1-9][0-9.]* .*retiring' && echo "works=$group"
done
