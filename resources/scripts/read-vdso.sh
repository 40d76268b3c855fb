#!/bin/sh
# Prints the vdso, which is in no file but in every process. The shell opens its own memory, which dd may not.
range=$(sed -n 's/ .*\[vdso\]$//p' /proc/$$/maps)
[ -n "$range" ] && [ -r /proc/$$/mem ] || exit 0
exec 3</proc/$$/mem
start=${range%-*} end=${range#*-}
dd bs=4096 skip=$((0x${start%???})) count=$((0x${end%???} - 0x${start%???})) <&3 2>/dev/null || true
