#!/bin/sh
# usage: announce-and-idle MARK
# The workload of a system-wide `perf stat`: prints the mark once counting has begun, and idles while perf lives.
echo "$1" >&2
while kill -0 $PPID; do sleep 5; done
