#!/bin/sh
# usage: remove-after-crash always|if-empty PATH
# Waits for the end of its input, which means that Emberscope has died, and removes the path.
read -r _
if [ "$1" = always ]; then
    rm -rf -- "$2"
elif [ ! -s "$2" ]; then
    rm -f -- "$2"
fi
