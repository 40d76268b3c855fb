#!/bin/sh
# usage: probe-perf local|remote
# Prints what the kernel and perf support, as lines of KEY=VALUE.
exec </dev/null 2>/dev/null
export LC_ALL=C

echo "machine=$(uname -m)"
echo "page=$(sed -n 's/^KernelPageSize: *\([0-9]*\) kB/\1/p' /proc/self/smaps | head -n 1)"
echo "release=$(uname -r)"
echo "kptr=$(cat /proc/sys/kernel/kptr_restrict)"
echo "symbols=$(head -n 2000 /proc/kallsyms | grep -cv '^0* ')"
echo "cpus=$(grep -c '^cpu[0-9]' /proc/stat)"
for unit in /sys/bus/event_source/devices/cpu_* /sys/bus/event_source/devices/armv*; do
    [ ! -d "$unit" ] || echo "pmu=${unit##*/}"
done
for file in /sys/bus/event_source/devices/cpu*/events/mem-* /sys/bus/event_source/devices/cpu*/format/ldlat \
    /sys/bus/event_source/devices/ibs_op/format/*; do
    [ ! -e "$file" ] || echo "accesses=${file#*/devices/}"
done
for folder in /sys/kernel/tracing /sys/kernel/debug/tracing; do
    sed 's/^/tracepoint=/' $folder/available_events && break
done
echo "tracefs=$(grep -c ' tracefs ' /proc/mounts)"

# shellcheck source=/dev/null
[ ! -r /etc/os-release ] || (. /etc/os-release && echo "distribution=$ID $ID_LIKE")

usage=$(perf record -h 2>&1)
for option in --buildid-mmap --switch-events --no-bpf-event --user-callchains --all-user --sample-cpu; do
    case $usage in *"$option"*) ;; *) echo "lacks=$option" ;; esac
done
case $usage in *--control*fifo:*) ;; *) echo lacks=--control ;; esac
case $usage in *--event*) ;; *) echo "complaint=$(echo "$usage" | grep . | head -n 1)" ;; esac
echo "perf=$(command -v perf)"
build=$(perf version --build-options)
echo "$build" | sed -n 's/^perf version /version=/p'
case $build in *'zstd: [ on'*) ;; *) echo lacks=--compression-level ;; esac
case $build in *'libtraceevent: [ OFF'*) echo no-libtraceevent=1 ;; esac

# On the local machine, Emberscope learns the rest by opening events itself.
[ "$1" = remote ] || exit 0
counts() { perf stat -x, "$@" true 2>&1 | grep -c '^[0-9]'; }
echo "uid=$(id -u)"
echo "paranoid=$(cat /proc/sys/kernel/perf_event_paranoid)"
echo "rate=$(cat /proc/sys/kernel/perf_event_max_sample_rate)"
echo "user=$(counts -e cpu-clock:u)"
echo "kernel=$(counts -e cpu-clock:k)"
echo "system=$(counts -a -e cpu-clock)"
echo "counters=$(counts -e cycles:u)"
# shellcheck disable=SC3045  # dash, bash and BusyBox all have -l
echo "lockable=$(ulimit -l)"
