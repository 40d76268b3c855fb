#!/bin/sh
# usage: first-recordable-event EVENT...
# Prints the first of the events that perf can record, or nothing.
for event; do
    if perf record -q -e "$event" -o - true </dev/null >/dev/null 2>&1; then
        printf %s "$event"
        break
    fi
done
