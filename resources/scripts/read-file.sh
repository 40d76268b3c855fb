#!/bin/sh
# usage: read-file FILE COMMAND...
# Runs the command on the file if that is a regular one, since a FIFO or a device might never end.
file=$1
shift
[ ! -f "$file" ] || "$@" "$file" || true
