#!/bin/sh
# usage: watch-resident-sets MARK PID...
# Reads the resident sets of the processes and their descendants, until none is left. Each line starts with MARK:
#   boot DATE UPTIME          once: one moment by both clocks
#   PID IS_FORK RSS HWM       in KiB. IS_FORK is 1 for a child that has neither called `exec` nor used a tick of CPU time
#   at UPTIME                 ends one look at all of them
# Only `sleep` takes a process, since this may run on a small board.
mark=$1
shift
watched=$* pause=10

follow() {
    case " $watched $found " in *" $1 "*) ;; *) found="$found $1" ;; esac
}

look_at() {
    pid=$1 process=$1 rss=0 hwm=0
    read -r stat <"/proc/$pid/stat" || return
    # shellcheck disable=SC2086  # the fields after the name
    set -- ${stat##*) }
    while read -r key value _; do
        case $key in
        Tgid:) process=$value ;;
        VmHWM:) hwm=$value ;;
        VmRSS:) rss=$value && break ;;
        esac
    done <"/proc/$pid/status"
    echo "$mark$process $((($7 & 64) && ${12} + ${13} == 0)) $rss $hwm"
    living="$living $pid" cost=$((cost + 50))
    for list in "/proc/$pid/task/"*/children; do
        children='' cost=$((cost + 5))
        read -r children <"$list"
        for child in $children; do follow "$child"; done
    done
}

read -r uptime _ </proc/uptime
echo "${mark}boot $(date +%s.%N) $uptime"
while [ "$watched" ]; do
    read -r uptime _ </proc/uptime
    living='' cost=0 next=$watched
    while [ "$next" ]; do
        found=''
        for task in $next; do look_at "$task"; done
        next=$found watched="$watched$found"
    done
    echo "${mark}at $uptime"
    # In milliseconds. Pauses are short at first, and long enough that many processes cost no larger share of a CPU.
    watched=$living pause=$((pause < 200 ? pause + pause / 8 : 200))
    rest=$((pause < 200 || pause > cost ? pause : cost))
    digits=$((1000 + rest % 1000))
    # A `sleep` that outlived us would hold the connection open.
    sleep "$((rest / 1000)).${digits#1}" >/dev/null || sleep 1 >/dev/null
done
