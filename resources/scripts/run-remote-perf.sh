#!/bin/sh
# usage: run-remote-perf record|stat GRACE MARK FOLDER INPUT VARIABLE WATCHER PREFIX PIDS COMMAND...
#   GRACE     the seconds that the program has to end before it is killed
#   MARK      starts the last line of standard error, which holds perf's status and the processes that still run
#   VARIABLE  NAME=VALUE to export to COMMAND, or empty
#   WATCHER   a script, or empty. It runs beside perf with PREFIX and the PIDS, or else perf's, and prints to standard error
# perf streams to our standard output, reads --control commands from our standard input through descriptor 3, and
# acknowledges them on standard error. `perf stat` writes its counts to descriptor 5.
# The end of our input means stop, so a dropped connection stops perf too.
kind=$1 grace=$2 mark=$3 folder=$4 input=$5 variable=$6 watcher=$7 prefix=$8 pids=$9
shift 9
work=$(mktemp -d) && mkfifo "$work/control" "$work/stream" "$work/messages" || exit 1

descendants() {
    # shellcheck disable=SC2002,SC2013  # sed would stop at a process that has gone; pids are single words
    for child in $(cat /proc/[0-9]*/stat | sed -n "s/^\([0-9]*\) (.*) . $1 .*/\1/p"); do
        echo "$child"
        descendants "$child"
    done
}

# Everything that the program starts inherits this variable, and is found by it even after its parent has gone.
marked() { grep -l "EMBERSCOPE_RUN=$work" /proc/[0-9]*/environ | cut -d/ -f3; }

# Goes on reading after ssh has gone: perf would die of a broken pipe without ending the program.
relay() { cat || cat >/dev/null; }

# shellcheck disable=SC2046,SC2086  # lists of pids
stop_at_end_of_input() {
    cat
    until [ -s "$work/pid" ]; do sleep 1; done
    perf=$(cat "$work/pid")
    launched=$({ descendants $perf; marked; } | sort -u | grep -vx $perf)
    trap '' TERM
    # SIGTERM would cost `perf stat` its results.
    if [ "$kind" = stat ]; then kill -INT $perf; else kill -TERM $perf; fi
    [ -z "$launched" ] || kill $launched
    sleep "$grace"
    kill -KILL $launched $(marked | grep -vx $perf)
}

relay <"$work/stream" &
stream=$!
relay <"$work/messages" >&2 &
relays=$!
exec 3<>"$work/control" 4<&0 6>&2 2>/dev/null
# Commands are written through a descriptor of their own, since perf makes the one that it reads non-blocking.
(
    exec <&4 >"$work/control" 3<&- 6>&-
    stop_at_end_of_input
) &
stopper=$!
# shellcheck disable=SC2086  # a list of pids
(
    exec >&6 3<&- 4<&- 6>&-
    [ "$watcher" ] || exit
    until [ -s "$work/pid" ]; do sleep 0.01 || sleep 1; done
    set -- "$prefix" ${pids:-$(cat "$work/pid")}
    eval "$watcher"
) &
watching=$!
(
    exec >"$work/stream" 2>"$work/messages" 4<&- 6>&-
    export EMBERSCOPE_RUN="$work" ${variable:+"$variable"}
    cd -- "${folder:-.}" || exit
    # shellcheck disable=SC2016  # for the inner shell to expand
    set -- sh -c 'echo $$ >"$0"; exec "$@"' "$work/pid" "$@"
    [ "$kind" != stat ] || exec "$@" <"${input:-/dev/null}" 5>&1 >&2
    exec "$@" <"${input:-/dev/null}"
)
status=$?
kill $stopper ${watcher:+"$watching"}

# A daemon that the program leaves holds the messages open, and under `perf stat` the counts too, so those relays are
# ended after a while.
if [ "$kind" = stat ]; then relays="$relays $stream"; else wait $stream; fi
# shellcheck disable=SC2046,SC2086  # lists of pids
{
    sleep "$grace"
    trap '' TERM
    for relay in $relays; do kill $relay $(descendants $relay); done
} >/dev/null 6>&- &
# shellcheck disable=SC2086  # a list of pids
wait $relays
kill $!
left=$(for id in $(marked); do printf '\t%s (%s)' "$(tr -d '\t\n' <"/proc/$id/comm")" "$id"; done)
rm -r "$work"
printf '%s\n' "$mark$status$left" >&6
