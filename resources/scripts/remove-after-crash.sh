#!/bin/sh
# usage: remove-after-crash PATH
# Waits for the end of its input, which means that Emberscope has died, and removes the path.
read -r _
rm -rf -- "$1"
