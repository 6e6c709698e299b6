#!/bin/sh
# Runs a Windows program under this checkout's own Wine: wine.sh PROGRAM.exe [ARGUMENT...]
# Wine takes seconds to start. --start keeps it running between programs, until --stop.
# While it runs, `--alone PROGRAM.exe` gives a program a Wine server that ends with it. Wine 8's shared
# server may keep a killed program's sockets open, which Windows would close.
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
    }
    if [ ! -f "$WINEPREFIX/complete" ]; then
        # The server writes the registry, which --alone copies, only as it ends.
        wineserver --kill
        wineserver --wait
        touch "$WINEPREFIX/complete"
        exec "$0" --start
    fi ;;
--stop)
    wineserver --kill || true
    rm -rf "$WINEPREFIX/alone" ;;
--alone)
    shift
    shared=$WINEPREFIX
    mkdir -p "$shared/alone"
    WINEPREFIX=$(mktemp -d "$shared/alone/XXXXXX")
    ln -s "$shared/dosdevices" "$shared/drive_c" "$WINEPREFIX"
    cp "$shared/system.reg" "$shared/user.reg" "$WINEPREFIX"
    export TMPDIR=$WINEPREFIX WINEDLLOVERRIDES="wineboot.exe,$WINEDLLOVERRIDES"
    setpriv --pdeathsig TERM setsid sh -c '
        trap "kill -KILL \$!; rm -rf \"\$WINEPREFIX\"" TERM
        wineserver --foreground & wait' </dev/null >/dev/null 2>&1 &
    until [ -S "$WINEPREFIX"/wine-*/server-*/socket ]; do
        kill -0 $!
        sleep 0.005
    done
    exec wine "$@" ;;
*) exec wine "$@" ;;
esac
