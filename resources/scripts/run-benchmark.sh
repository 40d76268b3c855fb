#!/bin/sh
# usage: run-benchmark COMMAND...
# Some benchmarks fork, and their children would wait for ever if we were killed, so SIGTERM goes to the whole group.
export LC_ALL=C
trap 'trap - TERM; kill 0' TERM
"$@" </dev/null 2>&1 &
wait
