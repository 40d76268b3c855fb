#!/bin/sh
# Prints a line of SUITE NAME DESCRIPTION for each benchmark of `perf bench`.
command -v perf >/dev/null || exit 0
for suite in $(perf bench </dev/null | sed -n 's/^ *\([a-z-]*\): .*/\1/p'); do
    [ "$suite" = all ] || perf bench "$suite" </dev/null | sed -n "s/^ *\([a-z0-9-]*\): /$suite \1 /p"
done
