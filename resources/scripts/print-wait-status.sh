#!/bin/sh
# usage: print-wait-status MARK
# The --post command of `perf stat`, which does not report how the program ended if that was very soon, or with -I.
# The program is then still a zombie child of perf, and the last field of its `stat` is its wait status.
grep -hs ") Z $PPID " /proc/[0-9]*/stat | sed "s/.* /$1/"
