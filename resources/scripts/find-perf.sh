#!/bin/sh
# Runs ahead of every script that a Host starts, and puts a working perf on the PATH.
# Ubuntu's `perf` is a wrapper that refuses to run unless its package is for this very kernel, which on WSL2 or in a
# container it never is. The perf of any other kernel works as well.
wrapper=$(command -v perf)
if [ -d "${wrapper%/bin/perf}/lib/linux-tools" ] && ! perf version </dev/null >/dev/null 2>&1; then
    # shellcheck disable=SC2045  # a glob cannot sort by version
    for found in $(ls -vr "${wrapper%/bin/perf}"/lib/linux-tools/*/perf 2>/dev/null); do
        "$found" version </dev/null >/dev/null 2>&1 && PATH=${found%/perf}:$PATH && break
    done
fi
