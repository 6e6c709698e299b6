#!/bin/sh
# Runs the exchange simulator and the trade client over loopback, on a free port and new journals.
set -eu
cd "$(dirname "$0")/.."
bin=${FIXGEN_BIN:-build/bin}
run=${1:-build/demo}
rm -rf "$run/exchange" "$run/client"
mkdir -p "$run"

# The examples' settings, with the port and the store changed.
settings() {
    sed -e "s|^\(Socket[A-Za-z]*Port\)=.*|\1=$2|" \
        -e "s|^FileStorePath=.*|FileStorePath=$run/$3\nLogFile=$run/$3.log|" "$1" >"$run/$3.cfg"
}

settings examples/exchange_simulator/exchange.cfg 0 exchange
rm -f "$run/port"
mkfifo "$run/port"
"$bin/exchange_simulator" "$run/exchange.cfg" >"$run/port" &
exchange=$!
trap 'kill $exchange 2>/dev/null; wait $exchange' EXIT
read -r _ _ _ port <"$run/port"
rm "$run/port"

settings examples/trade_client/client.cfg "$port" client
"$bin/trade_client" "$run/client.cfg"
echo
echo "To read the client's journal: .venv/bin/fixgen print $run/client | less"
