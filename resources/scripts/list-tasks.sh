#!/bin/sh
# usage: list-tasks /proc|/proc/PID/task
# Prints five sections, separated by lines of `@@`: our own pid; the uptime and every task's `stat`, twice; the tasks'
# owners; the start of their command lines.
exec 2>/dev/null
cd "$1" || exit 0
echo $$
for round in 1 2; do
    echo @@; head -n 1 /proc/uptime; cat [0-9]*/stat
    [ $round = 2 ] || sleep 0.33 || sleep 1
done
echo @@; ls -ld [0-9]*
echo @@; head -c 300 /dev/null [0-9]*/cmdline | tr '\0' ' '
