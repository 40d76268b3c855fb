#!/bin/sh
# usage: run-command COMMAND...
# Prints the command's standard output. A command that fails is not an error: it prints nothing.
"$@" </dev/null 2>/dev/null || true
