#!/bin/sh
# The Linux half of forward.cpp. Arguments: a stem for the results, the tool's path, and its own.
done=$1
tool=x86_64-w64-mingw32-$(basename "$2" .exe)
shift 2
case $tool in *-gcc | *-g++) tool=$tool-posix ;; esac
env -i PATH=/usr/bin:/bin "$tool" "$@" >"$done.out" 2>"$done.err" </dev/null
echo $? >"$done.part"
mv "$done.part" "$done.code"
