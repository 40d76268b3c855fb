#!/bin/sh
# usage: inspect-target MAX_KIB program NAME FOLDER INPUT
#        inspect-target MAX_KIB processes ID...
# Prints a word for the outcome, a line with the executable's path, and the executable itself unless it is larger than
# MAX_KIB. With 0, it is never printed.

program() {
    name=$1 folder=$2 input=$3
    [ -z "$folder" ] || cd -- "$folder" 2>/dev/null || { echo no-folder; exit; }
    [ -z "$input" ] || [ -r "$input" ] || { echo no-input; exit; }
    case $name in
    */*) path=$name ;;
    *)
        path='' IFS=:
        for dir in $PATH; do [ -f "$dir/$name" ] && [ -x "$dir/$name" ] && path=$dir/$name && break; done
        unset IFS
        [ -n "$path" ] || { [ -f "$name" ] && echo only-here || echo not-on-path; exit; }
        ;;
    esac
    case $path in /*) ;; *) path=$PWD/${path#./} ;; esac
    [ -e "$path" ] || { printf 'missing\n%s\n' "$path"; exit; }
    { [ -f "$path" ] && [ -x "$path" ]; } || { echo not-executable; exit; }
    if [ "$(head -c 2 "$path")" = '#!' ]; then
        set -f
        # shellcheck disable=SC2046  # splits the interpreter from its argument
        set -- $(head -n 1 "$path" | cut -c 3-)
        case $1 in */env) path=$(command -v "$2") ;; *) path=$1 ;; esac
    fi
    echo found
    readlink -f "$path" || echo
}

processes() {
    for id; do [ -d "/proc/$id" ] || { printf 'no-process\n%s\n' "$id"; exit; }; done
    # shellcheck disable=SC3067  # dash, bash and BusyBox all have -O
    for id; do [ -O "/proc/$id" ] || { printf 'foreign\n%s\n' "$(readlink "/proc/$id/exe")"; exit; }; done
    path=/proc/$1/exe
    outcome=found
    inner=$(sed -n 's/^NSpid:.*[[:space:]]//p' "/proc/$1/status")
    if [ -e "/proc/$1/root/tmp/perf-${inner:-$1}.map" ] || grep -qs 'jit-.*dump' "/proc/$1/maps"; then
        outcome=named
        grep -qs 'interpreted.frames.native.stack' "/proc/$1/cmdline" "/proc/$1/environ" && outcome=all-named
    fi
    printf '%s\n%s\n' $outcome "$(readlink "$path")"
}

limit=$1
shift
"$@"
[ "$limit" -eq 0 ] || [ $(($(wc -c <"$path") / 1024)) -gt "$limit" ] || cat "$path"
