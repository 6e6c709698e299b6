#!/bin/sh
# scripts/fuzz.sh SECONDS [NAME...]: runs the fuzzers that `sanitize.sh address fuzzers` has built.
# New inputs, logs and any failing input go to build-address/fuzz/.
set -eu
cd "$(dirname "$0")/.."
seconds=$1
shift
[ $# -gt 0 ] || set -- $(ls tests/fuzz/seeds)
for name in "$@"; do
    out=build-address/fuzz/$name
    mkdir -p "$out"
    TMPDIR=/dev/shm "build-address/bin/fuzz_$name" -max_total_time="$seconds" -seed=1 -timeout=25 \
        -max_len=2000 -artifact_prefix="$out-" "$out" "tests/fuzz/seeds/$name" >"$out.log" 2>&1 || {
        tail -n 60 "$out.log"
        exit 1
    }
    echo "fuzz_$name: $(tail -n 1 "$out.log")"
done
