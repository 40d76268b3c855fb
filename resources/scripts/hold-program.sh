#!/bin/sh
# usage: hold-program FIFO COMMAND...
# Waits for a line from the FIFO, so that an elevated perf can attach first, and then becomes the command.
read -r _ <"$1" && shift && exec "$@"
