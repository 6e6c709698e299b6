#!/bin/sh
# Runs a Windows program under this checkout's own Wine: wine.sh PROGRAM.exe [ARGUMENT...]
# Wine takes seconds to start. --start keeps it running between programs, until --stop.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
export WINEPREFIX="$root/build-windows-wine"
export WINEPATH="Z:$root/build-windows-libraries/Library/bin"
export LC_ALL=C.UTF-8  # for files' names
export WINEDEBUG="${WINEDEBUG:--all}"
# No offer to download .NET or a browser, no desktop menus, and no dialog after a crash.
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe="

case $1 in
--start)
    mkdir -p "$WINEPREFIX"
    # Wine's services outlive this command, and must not hold its output open.
    wineserver --persistent >/dev/null 2>&1 || true
    wine wineboot </dev/null >"$WINEPREFIX/boot.log" 2>&1 || {
        cat "$WINEPREFIX/boot.log" >&2
        exit 1
    } ;;
--stop) wineserver --kill || true ;;
*) exec wine "$@" ;;
esac
